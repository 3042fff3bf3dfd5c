"""Regression cases in YAML. `docs/cases.md` describes the format.

A case file is data: it names tokenizers and inputs, and never a target or a command.
"""
