"""YAML text as a tree of values that know where they stand, for error messages and for edits."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import replace

from tokparity.core.errors import TokparityError
from tokparity.core.visible import escaped, quoted
from tokparity.files.yaml_io import scalars
from tokparity.files.yaml_io.scalars import TrapError

MAX_DEPTH = 100
MAX_ALIASED_SIZE = 5_000_000  # values plus characters that aliases may add to a file

_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
LINE_BREAK = re.compile(r"\r\n?|\n")
# YAML refuses most of these, and silently folds the three that it takes for line breaks.
_NEEDS_ESCAPE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ODD_SPACE = re.compile(r"^ *(?:- *)?(?:\w+:)?([^\S \t\r\n]|\u200b)", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]+#(\S?)")
_CURES = {
    "unknown escape": "Put a regex in single quotes, or double each backslash.",
    "hexdecimal number": "Put a regex in single quotes, or double each backslash.",
    "invalid Unicode character": scalars.SURROGATE_CURE,
    "cannot start any token": "Indent with spaces, not tabs, and put text in double quotes.",
    "nesting depth": f"Keep it under {MAX_DEPTH} levels deep.",
    "tab character": "Indent with spaces, not tabs.",
}
_USUAL_CURE = "Check the indentation and the brackets, and put text in double quotes."
_NOTHING: Mapping[Any, Any] = MappingProxyType({})  # one for all scalars, which are most nodes


class Source:
    """A file's text, and errors that point at a line of it."""

    def __init__(self, text: str, name: str) -> None:
        self.text = text
        self.name = name
        self._line_starts = [0, *(found.end() for found in LINE_BREAK.finditer(text))]

    def offset(self, mark: Any) -> int:
        if mark.line == len(self._line_starts):  # the parser ends the last line if we do not
            return len(self.text)
        return min(self._line_starts[mark.line] + int(mark.column), len(self.text))

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def error(self, offset: int, message: str) -> TokparityError:
        return TokparityError(f"{self.name}:{self.line(offset)}: {message}")


class Node(Struct, frozen=True, gc=False):  # a suite has tens of thousands, and no cycles
    value: Any
    start: int  # offsets into the text
    end: int
    is_block: bool = False  # a collection laid out by indentation, or a `|` or `>` scalar
    children: Mapping[str | int, "Node"] = _NOTHING
    keys: Mapping[str, "Node"] = _NOTHING
    size: int = 1
    depth: int = 0


def parse(source: Source) -> list[Node]:
    """The root of each document that is not blank."""
    text = source.text
    if odd := _NEEDS_ESCAPE.search(text):
        escape = escaped(odd[0])
        raise source.error(
            odd.start(), f"YAML cannot hold this character raw. Write {escape} in double quotes."
        )
    try:
        return _Reader(source).documents()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or ""
        cure = next((cure for sign, cure in _CURES.items() if sign in problem), _USUAL_CURE)
        if source.offset(error.problem_mark) >= len(text.rstrip()):
            cure = "Close the quote or bracket, or fetch the file again if it is cut off."
        mark = error.context_mark if "end of stream" in problem else error.problem_mark
        failure = source.error(source.offset(mark), f"not valid YAML: {problem}. {cure}")
    except TokparityError as error:
        failure = error
    # Web pages are laid out with no-break spaces, which upset the parser in many ways.
    if odd := _ODD_SPACE.search(text):
        raise source.error(odd.start(1), f"{quoted(odd[1])} is no space to YAML. Use plain spaces.")
    raise failure


class _Reader:
    """Checks the parser's events. PyYAML's nodes would not tell where anchors and aliases are."""

    def __init__(self, source: Source) -> None:
        self._text, self._offset, self._error = source.text, source.offset, source.error
        self._events: Iterator[Any] = yaml.parse(source.text, _Parser)
        self._anchors: dict[str, Node] = {}
        self._unused_anchors: dict[str, int] = {}
        self._aliased_size = 0

    def documents(self) -> list[Node]:
        roots = [self._node(e, 0, verbatim=False) for e in self._events if _starts_content(e)]
        if not roots:
            raise self._error(0, "the file is empty. Fill it in or delete it.")
        for name, offset in self._unused_anchors.items():
            raise self._error(
                offset, f"&{name} is an anchor that nothing uses. Remove it, or quote it as text."
            )
        return roots

    def _node(self, event: Any, depth: int, *, verbatim: bool) -> Node:
        start = self._offset(event.start_mark)
        try:
            if isinstance(event, yaml.AliasEvent):
                node = replace(self._aliased(event), start=start, end=self._offset(event.end_mark))
                _check_depth(depth + node.depth)
                return node
            _check_depth(depth)
            if event.tag is not None:
                raise TrapError("! starts a tag, and tags are not read. Put text in double quotes.")
            if isinstance(event, yaml.ScalarEvent):
                node = self._scalar(event, start, verbatim)
            else:
                node = self._collection(event, start, depth, verbatim)
        except TrapError as trap:
            raise self._error(start, str(trap)) from None
        if event.anchor:
            self._anchors[event.anchor] = node
            self._unused_anchors[event.anchor] = start
        return node

    def _aliased(self, event: Any) -> Node:
        if event.anchor not in self._anchors:
            raise TrapError(f"*{event.anchor} names no finished anchor. If it is text, quote it.")
        self._unused_anchors.pop(event.anchor, None)
        node = self._anchors[event.anchor]
        self._aliased_size += node.size
        if self._aliased_size > MAX_ALIASED_SIZE:
            raise TrapError("aliases expand to too much. Use fewer aliases within aliases.")
        return replace(node, is_block=False)

    def _scalar(self, event: Any, start: int, verbatim: bool) -> Node:
        end = self._offset(event.end_mark)
        value = event.value
        if event.style in ("|", ">"):
            end = start + len(self._text[start:end].rstrip())
            return Node(value, start, end, is_block=True, size=1 + len(value))
        if verbatim and event.start_mark.line != event.end_mark.line:
            raise TrapError(r'YAML reads this line break as a space. Write "a\nb" on one line.')
        if event.style == '"':
            scalars.check_escapes(self._text[start:end], value)
        elif not event.style:
            value = scalars.read_plain(value)
            comment = _COMMENT.match(self._text, end)
            if comment and isinstance(value, str) and (verbatim or comment[1]):
                raise TrapError("# starts a comment here. Put the text in double quotes.")
        return Node(value, start, end, size=1 + len(event.value))

    def _collection(self, opening: Any, start: int, depth: int, verbatim: bool) -> Node:
        is_mapping = isinstance(opening, yaml.MappingStartEvent)
        children: dict[str | int, Node] = {}
        keys: dict[str, Node] = {}
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if is_mapping:
                key = self._key(event, depth, keys)
                children[key] = self._node(
                    next(self._events), depth + 1, verbatim=key in scalars.VERBATIM_KEYS
                )
            else:
                children[len(children)] = self._node(event, depth + 1, verbatim=verbatim)
        values = {key: child.value for key, child in children.items()}
        parts = [*keys.values(), *children.values()]
        is_block = not opening.flow_style
        return Node(
            values if is_mapping else list(values.values()),
            start,
            parts[-1].end if is_block else self._offset(event.end_mark),
            is_block,
            children,
            keys,
            size=1 + sum(part.size for part in parts),
            depth=1 + max((part.depth for part in parts), default=0),
        )

    def _key(self, event: Any, depth: int, keys: dict[str, Node]) -> str:
        node = self._node(event, depth + 1, verbatim=True)
        if not isinstance(node.value, str):
            raise self._error(node.start, "this key is not a string. Put it in double quotes.")
        if node.value in keys:
            raise self._error(
                node.start,
                f"the key {quoted(node.value, 40)} is given twice. Remove one, or add the `-` "
                "that starts a new item, or the line of `---` that starts a new document.",
            )
        keys[node.value] = node
        return node.value


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise TrapError(f"nested more than {MAX_DEPTH} levels deep. Flatten it.")


def _starts_content(event: Any) -> bool:
    """A blank document, as after a last `---`, arrives as a scalar of no length."""
    if isinstance(event, yaml.ScalarEvent):
        return bool(event.value or event.style or event.tag or event.anchor)
    return isinstance(event, yaml.NodeEvent)
