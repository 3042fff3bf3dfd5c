"""A parsed YAML file: its value as a typed structure, or else the line that does not fit."""

import difflib
import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from tokparity.core.errors import TokparityError
from tokparity.core.visible import quoted
from tokparity.files.yaml_io.tree import Node, Source, parse

T = TypeVar("T")

_COMPLAINT = re.compile(r"(?P<what>.*?)(?: - at `\$(?P<path>[^`]*)`)?", re.DOTALL)
_STEP = re.compile(r"\.(\w+)|\[(\d+)\]|\[\.\.\.\]")
_UNKNOWN_KEY = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)
_MISSING_KEY = re.compile(r"Object missing required field `(.*)`")
_CURES = {
    "matching regex": "Use only the characters that this allows.",
    "got `str`": "Write a number, true or false without quotes, and a list in brackets.",
    "`str": "If it is text, put it in double quotes.",
}


class YamlFile(Source):
    def __init__(self, text: str, name: str) -> None:
        super().__init__(text, name)
        self.roots = parse(self)

    @property
    def root(self) -> Node:
        """For a file that may hold one document only."""
        if len(self.roots) > 1:
            raise self.error(self.roots[1].start, "a second document. Give it a file of its own.")
        return self.roots[0]

    def convert(self, type: type[T], node: Node | None = None, forms: Mapping[str, str] = {}) -> T:
        """The whole document, or one node of it, as a msgspec type.

        `forms` says how to write the values of some keys, in the place of a complaint about types.
        """
        node = node or self.root
        try:
            return msgspec.convert(node.value, type)
        except msgspec.ValidationError as error:
            raise self._explain(str(error), node, type, forms) from None

    def _explain(
        self, complaint: str, node: Node, type: Any, forms: Mapping[str, str]
    ) -> TokparityError:
        parts = _COMPLAINT.fullmatch(complaint)
        assert parts
        what, key = parts["what"], ""
        for name, index in _STEP.findall(parts["path"] or ""):
            step = int(index) if index else name
            if not (name or index) or step not in node.children:
                break  # msgspec does not say which entry of a dict it means
            node, key = node.children[step], name or key
        if (unknown := _UNKNOWN_KEY.fullmatch(what)) and unknown[1] in node.keys:
            return self.error(node.keys[unknown[1]].start, _unknown_key(unknown[1], type))
        if missing := _MISSING_KEY.fullmatch(what):
            return self.error(node.start, f"`{missing[1]}` is missing. Add it.")
        if what.endswith("."):  # from a `__post_init__`, which names its own cure
            return self.error(node.start, what)
        if key in forms:
            return self.error(node.start, forms[key])
        subject = f"`{key}`: " if key else ""
        cure = next((cure for sign, cure in _CURES.items() if sign in what), "Correct it.")
        return self.error(node.start, f"{subject}{what[:1].lower()}{what[1:]}. {cure}")


def _unknown_key(key: str, type: Any) -> str:
    _, structures = msgspec.json.schema_components([type])
    names = {name for structure in structures.values() for name in structure.get("properties", ())}
    others, last_word = sorted(names - {key}), key.lower().rpartition("_")[2]  # as in `text_pair`
    close = (
        [last_word] if last_word in others else difflib.get_close_matches(key.lower(), others, 1)
    )
    cure = f"Did you mean `{close[0]}`?" if close else "Remove it, or check its indentation."
    return f"unknown key {quoted(key, 40)}. {cure}"
