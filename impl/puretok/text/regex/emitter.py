"""A tree, spelled in the syntax that `re` and `regex` share.

The spelling uses no flags and no named classes, so nothing rests on an engine's Unicode version.
"""

from functools import lru_cache

from puretok.text.codepoints import CodePointSet
from puretok.text.regex.tree import (
    Anchor,
    Atomic,
    Backreference,
    Boundary,
    Capture,
    Characters,
    Choice,
    Concatenation,
    Look,
    Node,
    Repeat,
    walk,
    width,
)

_ANCHORS = {
    Anchor.TEXT_START: r"\A",
    Anchor.TEXT_END: r"\Z",
    Anchor.LINE_START: r"(?<![^\n])",
    Anchor.LINE_START_BEFORE_END: r"(?:\A|(?<=\n)(?!\Z))",
    Anchor.LINE_END: r"(?![^\n])",
    Anchor.BEFORE_LAST_NEWLINE: r"(?=\n?\Z)",
    Anchor.BEFORE_LAST_NEWLINES: r"(?=\n*\Z)",
    Anchor.SEARCH_START: r"\G",
    Anchor.MATCH_START: r"\K",
}
_character_class = lru_cache(maxsize=1024)(CodePointSet.character_class)


def fits_re(tree: Node) -> bool:
    r"""Whether `re` can run it: it lacks `\G`, `\K` and look-behinds of varying width."""
    return not any(
        node in (Anchor.SEARCH_START, Anchor.MATCH_START)
        or (isinstance(node, Look) and node.behind and not _has_fixed_width(node.body))
        for node in walk(tree)
    )


def _has_fixed_width(node: Node) -> bool:
    least, most = width(node)
    return least == most and least < 1 << 16


def emit(tree: Node, highest: int, resuming: bool = True) -> str:
    r"""Spell the tree for text with no code point above `highest`.

    Only groups that are referred to capture. Unless `resuming`, `\G` matches nowhere.
    """
    referred = {node.number for node in walk(tree) if isinstance(node, Backreference)}

    def spell(node: Node) -> str:
        match node:
            case Characters(members):
                return _character_class(members, highest)
            case Concatenation(items):
                return "".join(map(spell, items))
            case Choice(items):
                return f"(?:{'|'.join(map(spell, items))})"
            case Repeat(body, least, most, lazy):
                operand = spell(body) if isinstance(body, Characters) else f"(?:{spell(body)})"
                return f"{operand}{{{least},{'' if most is None else most}}}{'?' * lazy}"
            case Atomic(body):
                return f"(?>{spell(body)})"
            case Look(body, behind, negated):
                return f"(?{'<' * behind}{'!' if negated else '='}{spell(body)})"
            case Capture(body, number):
                return f"(?P<g{number}>{spell(body)})" if number in referred else spell(body)
            case Backreference(number):
                return f"(?P=g{number})"
            case Boundary(word, sides):
                return spell(Choice(tuple(_between(word, *pair) for pair in sides)))
            case Anchor.SEARCH_START if not resuming:
                return "(?!)"
            case _:
                return _ANCHORS[node]

    return spell(tree)


def _between(word: CodePointSet, before: bool | None, after: bool | None) -> Node:
    tests = (True, before), (False, after)
    return Concatenation(
        tuple(
            Look(Characters(word), behind, not side) for behind, side in tests if side is not None
        )
    )
