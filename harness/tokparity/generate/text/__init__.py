"""Text to ask about: awkward characters, prose, and what the tokenizer at hand suggests."""
