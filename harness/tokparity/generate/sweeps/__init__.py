"""Searches that leave nothing out: every code point, vocabulary entry, id and short string."""
