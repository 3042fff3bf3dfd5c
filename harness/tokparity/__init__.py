"""tokparity asks two implementations of `tokenizer.json` the same questions.

Importing this package is free: the pytest plugin and `--help` depend on that.
"""

__version__ = "0.1.0"
