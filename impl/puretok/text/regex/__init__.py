"""The regular expressions of Split and Replace, in the dialects that the reference reads.

A pattern is parsed into a small tree (`tree`) by its dialect's parser (`oniguruma`, `fancy`), which
settles every question of meaning. `emitter` spells the tree for Python's engines, `cost` says when
the fast engine is safe, and `pattern` runs it. `docs/format/regex.md` is the specification.
"""

from puretok.text.regex.pattern import Dialect, Pattern, compile_pattern, pattern_of

__all__ = ["Dialect", "Pattern", "compile_pattern", "pattern_of"]
