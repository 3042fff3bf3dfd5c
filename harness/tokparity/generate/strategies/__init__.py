"""Hypothesis strategies for whole tokenizer files, a module for each stage, and for their text."""

from tokparity.generate.strategies.files import tokenizer_files
from tokparity.generate.strategies.texts import texts_for

__all__ = ["texts_for", "tokenizer_files"]
