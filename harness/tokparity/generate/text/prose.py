"""Ordinary text: prose in many languages, code, markup and data.

`prose.txt` has a passage on each line, with its line ends and tabs written as escapes.
"""

import re
from pathlib import Path

_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}

PASSAGES = tuple(
    re.sub(r"\\([nrt])", lambda escape: _ESCAPES[escape[1]], line)
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
)
WORDS = tuple(word for passage in PASSAGES for word in re.findall(r"\s*\S{1,24}", passage))
