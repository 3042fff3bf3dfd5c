"""Hypothesis strategies for whole tokenizer files, a module for each stage."""

from tokparity.inputs.strategies.files import tokenizer_files

__all__ = ["tokenizer_files"]
