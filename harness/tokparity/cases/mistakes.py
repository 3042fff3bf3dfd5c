"""Slips in a case's own arguments, which the reference would refuse or ignore on any tokenizer.

They are no errors of the file, since earlier releases recorded them and those files must open.
But a case that has one is never recorded, and without a recording it is never compared.
"""

import difflib
import re
from collections.abc import Collection, Iterator
from typing import Annotated, Any, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta

from tokparity.cases.loader import CaseFile, LoadedGroup
from tokparity.cases.model import Case
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import NESTING
from tokparity.core.visible import quoted
from tokparity.files.yaml_io.tree import Node
from tokparity.format.catalogue import TOKEN_FLAGS


class _Kind(NamedTuple):
    type: Any
    wording: str


_Keys: TypeAlias = dict[str, _Kind | tuple[str, ...]]  # a tuple holds the words to choose from
_Slips: TypeAlias = Iterator[tuple[Node, str]]

_ID = _Kind(Annotated[int, Meta(ge=0, lt=2**32)], f"a whole number from 0 to {2**32 - 1}")
_SIZE = _Kind(Annotated[int, Meta(ge=0, le=2**63 - 1)], "a whole number from 0 up, unquoted")
_SIZE_OR_NULL = _Kind(_SIZE.type | None, f"{_SIZE.wording}, or null")
_FLAG = _Kind(bool, "true or false, unquoted")
_TEXT = _Kind(str, "text in double quotes")
_TEXTS = _Kind(list[str], 'a list of texts, as in ["a", "b"]')
_DIRECTIONS = ("right", "left")
_LITERAL_ESCAPE = re.compile(r"\\[nrtuUx]")

_TRUNCATION: _Keys = {
    "max_length": _SIZE,
    "stride": _SIZE,
    "strategy": ("longest_first", "only_first", "only_second"),
    "direction": _DIRECTIONS,
}
_PADDING: _Keys = {
    "length": _SIZE_OR_NULL,
    "pad_to_multiple_of": _SIZE_OR_NULL,
    "direction": _DIRECTIONS,
    "pad_id": _ID,
    "pad_type_id": _ID,
    "pad_token": _TEXT,
}
_ADDED_TOKEN: _Keys = {
    "content": _TEXT,
    **dict.fromkeys(TOKEN_FLAGS, _FLAG),
}
_ANY_TRAINER: _Keys = {
    "type": _TEXT,
    "vocab_size": _SIZE,
    "show_progress": _FLAG,
    "special_tokens": _Kind(list[str | dict[str, Any]], 'a list, as in ["<s>", {content: "x"}]'),
}
_MERGING_TRAINER: _Keys = _ANY_TRAINER | {
    "min_frequency": _SIZE,
    "limit_alphabet": _SIZE,
    "initial_alphabet": _TEXTS,
    "continuing_subword_prefix": _TEXT,
    "end_of_word_suffix": _TEXT,
}
_TRAINERS: dict[str, _Keys] = {
    "BpeTrainer": _MERGING_TRAINER | {"max_token_length": _SIZE_OR_NULL, "progress_format": _TEXT},
    "WordPieceTrainer": _MERGING_TRAINER,
    "WordLevelTrainer": _ANY_TRAINER | {"min_frequency": _SIZE},
    "UnigramTrainer": _ANY_TRAINER
    | {
        "vocab_size": _ID,
        "initial_alphabet": _TEXTS,
        "shrinking_factor": _Kind(float, "a number, unquoted"),
        "unk_token": _Kind(str | None, f"{_TEXT.wording}, or null"),
        "max_piece_length": _SIZE,
        "n_sub_iterations": _ID,
    },
}


def mistake_in(file: CaseFile, group: LoadedGroup, case: Case) -> str | None:
    """The first, with its file, its line and its cure."""
    if _LITERAL_ESCAPE.search(f"{case.text} {case.pair}"):
        texts = filter(None, map(group.case_node(case).children.get, ("text", "pair")))
        for text in (text for text in texts if file.yaml.text[text.start] not in "\"'|>[*&"):
            if escape := _LITERAL_ESCAPE.search(str(text.value)):
                cure = "Use double quotes for the character, or single quotes for the backslash."
                slip = f"without quotes, {escape[0]} is a backslash and a letter. {cure}"
                return str(file.yaml.error(text.start, slip))
    arguments = case.ids, case.truncation, case.padding, case.trainer, case.tokens
    if not (case.after or case.inner or case.groups) and all(
        argument is None for argument in arguments
    ):
        return None  # as in most cases, whose nodes need not be looked for
    node = group.case_node(case)
    earlier = node.children["after"].children.values() if case.after else ()
    for question in (*earlier, node):
        for place, slip in _in_question(question):
            return str(file.yaml.error(place.start, slip))
    return None


def refuse_unrecorded_mistake(file: CaseFile, group: LoadedGroup, case: Case) -> None:
    """Both sides would refuse such a case, and that must not count as agreement."""
    if case.expect is None and (mistake := mistake_in(file, group, case)):
        raise TokparityError(mistake)


def _in_question(question: Node) -> _Slips:
    given = {key: node for key, node in question.children.items() if node.value is not None}

    def items(*keys: str) -> list[Node]:
        return [item for key in keys if key in given for item in given[key].children.values()]

    for id_ in items("ids", "prompt"):
        yield from _in_value(id_, "an id", _ID)
    for size in items("groups"):
        yield from _in_value(size, "a group's size", _SIZE)
    for token in items("tokens"):
        if isinstance(token.value, dict):
            yield from _in_mapping(token, "a token", _ADDED_TOKEN, "content")
    for inner in items(*NESTING):
        yield from _in_question(inner)
    if "truncation" in given:
        yield from _in_mapping(given["truncation"], "`truncation`", _TRUNCATION, "max_length")
    if "padding" in given:
        yield from _in_mapping(given["padding"], "`padding`", _PADDING)
    if "trainer" in given:
        yield from _in_trainer(given["trainer"])


def _in_trainer(trainer: Node) -> _Slips:
    if "type" not in trainer.children:
        yield trainer, f"`trainer` needs a `type`. Add one of {', '.join(_TRAINERS)}."
    elif slips := [*_in_value(trainer.children["type"], "`type`", tuple(_TRAINERS))]:
        yield from slips
    else:
        name = trainer.value["type"]
        yield from _in_mapping(trainer, name, _TRAINERS[name])
        tokens = trainer.children.get("special_tokens")
        for token in tokens.children.values() if tokens else ():
            if isinstance(token.value, dict):
                yield from _in_mapping(token, "a special token", _ADDED_TOKEN, "content")


def _in_mapping(mapping: Node, what: str, keys: _Keys, needed: str | None = None) -> _Slips:
    for key, place in mapping.keys.items():
        if key in keys:
            yield from _in_value(mapping.children[key], f"`{key}`", keys[key])
        else:
            yield place, f"{what} has the unknown key {quoted(key, 40)}. {_cure(key, keys)}"
    if needed and needed not in mapping.keys:
        yield mapping, f"{what} needs `{needed}`. Add it."


def _in_value(node: Node, what: str, kind: _Kind | tuple[str, ...]) -> _Slips:
    if isinstance(kind, _Kind):
        try:
            msgspec.convert(node.value, kind.type)
        except msgspec.ValidationError:
            yield node, f"{what} must be {kind.wording}."
    elif node.value not in kind:
        word = str(node.value)
        yield node, f"{what} cannot be {quoted(word, 40)}. {_cure(word, kind)}"


def _cure(word: str, known: Collection[str]) -> str:
    spellings = {name.lower(): name for name in known}
    starting = [name for name in spellings if word and name.startswith(word.lower())]
    close = difflib.get_close_matches(
        word.lower(), starting or spellings, 1, 0 if starting else 0.6
    )
    return f"Did you mean `{spellings[close[0]]}`?" if close else f"It takes {', '.join(known)}."
