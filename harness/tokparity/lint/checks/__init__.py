"""The checks on a well-formed outline. Each yields its problems, and tries their examples."""

from collections.abc import Callable, Iterator

from tokparity.lint.checks import (
    added_tokens,
    decoding,
    framing,
    splitting,
    v1_differences,
    v1_refusals,
    v1_unicode,
    vocabulary,
)
from tokparity.lint.outline import Outline
from tokparity.lint.problem import Problem
from tokparity.lint.runner import Runner

CHECKS: tuple[Callable[[Outline, Runner], Iterator[Problem]], ...] = (
    vocabulary.check,
    added_tokens.check,
    splitting.check,
    framing.check,
    decoding.check,
    v1_refusals.check,
    v1_differences.check,
    v1_unicode.check,
)
