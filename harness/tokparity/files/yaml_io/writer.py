"""Writing YAML for a reviewer: short things on one line, and every odd character escaped.

PyYAML lays it out. We spell the quoted strings, since it would leave combining marks raw, and
write some characters as a regex would (`\\b`, `\\P`), which the reader refuses.
"""

import re
import sys
import textwrap
import unicodedata
from itertools import chain
from typing import Any

import msgspec
import yaml

from tokparity.core.visible import escaped, printable, string_literal
from tokparity.files.yaml_io.scalars import VERBATIM_KEYS, reads_as_string

_WIDTH = 84  # a line breaks after the item that passes this column
_SHORT = 96  # characters
_LONGEST_SIMPLE_KEY = 250  # parsers look no further than 1,024 bytes for a key's colon
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_WORD = re.compile(r"[A-Za-z_](?:[A-Za-z0-9_./-]|:(?=[A-Za-z0-9]))*")


def dump_yaml(value: Any, indent: int = 0) -> str:
    """A mapping or a list, or a msgspec value that stands for one, as lines of YAML."""
    return textwrap.indent(_dump(value, in_brackets=False, width=_WIDTH - indent), " " * indent)


def flow(value: Any) -> str:
    """A mapping or a list on one line."""
    return _dump(value, in_brackets=True, width=sys.maxsize).rstrip("\n")


def _dump(value: Any, *, in_brackets: bool, width: int) -> str:
    data = msgspec.to_builtins(value, str_keys=True)
    root: Any = _Representer(sort_keys=False).represent_data(data)
    root.flow_style = in_brackets
    return str(yaml.serialize(root, Dumper=_Emitter, width=width))


class _Representer(yaml.representer.SafeRepresenter):
    """Chooses quotes and brackets. The emitter below does the rest."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.ScalarNode) and isinstance(data, str):
            node.style = '"'
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                _unquote_word(key)
                if key.value not in VERBATIM_KEYS:
                    _unquote_word(value)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = _goes_in_brackets(data)
        if isinstance(node, yaml.SequenceNode) and any(map(_is_record, data)):
            for part in (node, *node.value):
                part.flow_style = False
        return node


class _Emitter(yaml.SafeDumper):
    """PyYAML calls these as it writes."""

    event: Any

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # a list is indented under its key

    def write_indent(self) -> None:
        if self.flow_level < 2:  # no line breaks within an inner pair, such as [3, 5]
            super().write_indent()

    def check_simple_key(self) -> bool:
        return len(_literal(self.event.value)) <= _LONGEST_SIMPLE_KEY

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        self.write_indicator(_literal(text), need_whitespace=True)


def _unquote_word(node: yaml.Node) -> None:
    if isinstance(node, yaml.ScalarNode) and _WORD.fullmatch(node.value):
        node.style = None if reads_as_string(node.value) else node.style


def _goes_in_brackets(collection: Any) -> bool:
    """If it is short, or reads best as a paragraph: a vocabulary, ids or offsets."""
    if isinstance(collection, dict):
        is_flat = all(isinstance(value, int) for value in collection.values())
    else:
        inner = chain(*(item if isinstance(item, list | tuple) else [item] for item in collection))
        is_flat = not any(isinstance(part, dict | list | tuple) for part in inner)
    return is_flat or len(repr(collection)) <= _SHORT


def _is_record(item: Any) -> bool:
    """An entry that people cite by name, and edit: it gets a line for each key, however short."""
    return isinstance(item, dict) and isinstance(item.get("id"), str)


def _literal(text: str) -> str:
    if not unicodedata.is_normalized("NFC", printable(text)):
        # It looks like its normal form, which is also what some editors would save.
        return _NOT_ASCII.sub(lambda found: escaped(found[0]), string_literal(text))
    if ("\\" in text or '"' in text) and printable(text) == text:
        return "'" + text.replace("'", "''") + "'"
    return string_literal(text)
