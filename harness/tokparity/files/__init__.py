"""The user's files: finding, reading and writing tokenizers, corpora and YAML."""
