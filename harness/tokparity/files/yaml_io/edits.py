"""Changing one value in a YAML file, and leaving every other character as its author typed it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tokparity.core.errors import TokparityError
from tokparity.files.yaml_io.file import YamlFile
from tokparity.files.yaml_io.tree import LINE_BREAK, Node
from tokparity.files.yaml_io.writer import dump_yaml, flow

_COMMENT = re.compile(r"#[^\r\n]*")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def with_entries(file: YamlFile, key: str, entries: Sequence[Any]) -> YamlFile:
    """The file with more entries in the list under a top-level key, which need not be there yet."""
    sequence = file.root.children.get(key)
    if sequence and sequence.children:
        edits = [append_items(file.text, sequence, entries)] if entries else []
    else:
        edits = [set_key(file.text, file.root, key, entries)]
    return YamlFile(apply_edits(file.text, edits), file.name)


def with_replaced(file: YamlFile, key: str, entries: Mapping[int, Any]) -> YamlFile:
    """The file with other entries at these indexes of that list; None takes one out.

    Comments between the entries stay, and those within a replaced one move above it.
    """
    if not entries:
        return file
    text, sequence = file.text, file.root.children[key]
    left = [entry for i, old in enumerate(sequence.value) if (entry := entries.get(i, old))]
    if not (sequence.is_block and left):
        return with_value(file, key, left)
    edits = []
    for index, entry in entries.items():
        item = sequence.children[index]
        lines = _remove_lines(text, item)
        if entry is not None:
            margin = text.index("-", lines.start) - lines.start
            comments = (
                *_comments(text, item.start, item),
                *_COMMENT.findall(text, item.end, lines.end),
            )
            kept = "".join(f"{' ' * margin}{comment}\n" for comment in comments)
            lines = lines._replace(text=kept + dump_yaml([entry], margin))
        edits.append(lines)
    return YamlFile(apply_edits(text, edits), file.name)


def with_value(file: YamlFile, key: str, value: Any) -> YamlFile:
    """The file with this value under a top-level key."""
    return YamlFile(apply_edits(file.text, [set_key(file.text, file.root, key, value)]), file.name)


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Edits at one place land in the order given. New lines end as the file's first line does."""
    first_break = LINE_BREAK.search(text)
    line_end = first_break[0] if first_break else "\n"
    parts, done = [], 0
    for edit in sorted(edits, key=lambda edit: edit.start):
        parts += [text[done : edit.start], edit.text.replace("\n", line_end)]
        done = edit.end
    return "".join([*parts, text[done:]])


def set_key(text: str, mapping: Node, key: str, value: Any, *, before: str = "") -> Edit:
    """Replace the key's value, or else add the key: ahead of the key `before`, or at the end."""
    first_key = next(iter(mapping.keys.values()))
    column = _column(text, first_key.start)
    if mapping.is_block:
        entry, gap = dump_yaml({key: value}, column).strip(" \n"), "\n" + " " * column
    else:
        entry, gap = flow({key: value})[1:-1], ", "
    if key in mapping.keys:
        start, old = mapping.keys[key].start, mapping.children[key]
        comments = _comments(text, mapping.keys[key].end, old)
        kept = "".join(f"{comment}\n{' ' * _column(text, start)}" for comment in comments)
        return Edit(start, old.end, kept + entry)
    if before in mapping.keys:
        return _insert(mapping.keys[before].start, entry + gap)
    return _insert(_tail(text, mapping), gap + entry)


def append_items(text: str, sequence: Node, values: Sequence[Any]) -> Edit:
    if not sequence.children:
        return Edit(sequence.start, sequence.end, flow(values))
    if not sequence.is_block:
        return _insert(_tail(text, sequence), f", {flow(values)[1:-1]}")
    dash = text.rindex("-", 0, sequence.children[0].start)
    items = dump_yaml(values, _column(text, dash))
    return _insert(_tail(text, sequence), "\n" + items.rstrip("\n"))


def excerpt(file: YamlFile, index: int, key: str) -> YamlFile:
    """One document with only the last entry under the key, or if that cannot stand alone, all."""
    text, root = file.text, file.roots[index]
    end = file.roots[index + 1].start if index + 1 < len(file.roots) else len(text)
    sequence = root.children[key]
    entries = [*sequence.children.values()] or [sequence]
    head = " " * _column(text, root.start) + text[root.start : entries[0].start]
    try:
        part = YamlFile(head + text[entries[-1].start : end], file.name)
    except TokparityError:  # an alias has lost its anchor, or an anchor its aliases
        return file
    is_true = [each.value for each in part.roots] == [root.value | {key: sequence.value[-1:]}]
    return part if is_true else file


def append_document(text: str, last_root: Node, value: Any) -> Edit:
    return _insert(_end_of_line(text, last_root.end), "\n---\n" + dump_yaml(value).rstrip("\n"))


def _insert(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text)


def _remove_lines(text: str, item: Node) -> Edit:
    dash = text.rindex("-", 0, item.start)
    line_break = LINE_BREAK.search(text, item.end)
    return Edit(dash - _column(text, dash), line_break.end() if line_break else len(text), "")


def _tail(text: str, collection: Node) -> int:
    """Where one more entry goes."""
    last = [*collection.children.values()][-1]
    return _end_of_line(text, last.end) if collection.is_block else last.end


def _end_of_line(text: str, offset: int) -> int:
    line_break = LINE_BREAK.search(text, offset)
    return line_break.start() if line_break else len(text)


def _column(text: str, offset: int) -> int:
    line_feed = text.rfind("\n", 0, offset)
    return offset - 1 - max(line_feed, text.rfind("\r", line_feed + 1, offset))


def _comments(text: str, start: int, node: Node) -> Iterator[str]:
    """Those from `start` to the node's end: whatever begins with # between two scalars."""
    for leaf in sorted(_leaves(node), key=lambda leaf: leaf.start):
        yield from _COMMENT.findall(text, start, max(start, leaf.start))
        start = max(start, leaf.end)
    yield from _COMMENT.findall(text, start, node.end)


def _leaves(node: Node) -> Iterator[Node]:
    if not node.children:
        yield node
    for part in (*node.keys.values(), *node.children.values()):
        yield from _leaves(part)
