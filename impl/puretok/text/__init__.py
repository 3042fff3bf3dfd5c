"""Text, below the level of tokens: pinned Unicode data, normalization and regular expressions.

Nothing here depends on which Unicode version Python or `regex` happens to know.
"""
