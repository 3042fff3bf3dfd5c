"""A waiver: a scope in which the target is wrong in a way that we cannot predict, and a symptom.

A scope is one feature of a file or of a request (`format/features.py`), or one of these:

    normalizer:*             any normalizer; likewise for the other stages
    normalizer:Sequence      steps in a row: what none of them does alone
    model:*.vocab=holes      a feature of any type of model
    decoder:none             a file without a decoder
    model:BPE.vocab=partial  a BPE model that cannot spell every byte, as nearly all real ones can
    input:empty              an empty text, or no ids
    input:unknown id         an id that no token has
    input:long               more than 4,096 characters or ids
    input:marks              a kind of text (`text_scopes.py`), on one whole model
    file:spelling            the file's exact text: a repeated key, say
    file:omissions           a file that leaves out a stage's key, where it could say null
    earlier:requests         the same tokenizer was asked something else first
    earlier:tokenizers       another tokenizer was, or the answer comes and goes
    any                      nothing narrower

There are finitely many, so that accepting them comes to an end. Each can be looked for in a
witness, and all but the last three can be taken out of one.
"""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial

from tokparity.core.recent import of_file
from tokparity.core.report import SPELLING
from tokparity.deviations.deviation import slug, tag_of
from tokparity.findings.long_input import is_long, parts_of
from tokparity.findings.substitutes import (
    SHOWS_BOUNDARIES,
    SHOWS_CHARACTERS,
    cannot_spell_every_byte,
    make_byte_level,
)
from tokparity.findings.symptom import Symptom
from tokparity.findings.text_scopes import TEXT_SCOPES, without_text
from tokparity.findings.witness import Witness, edited
from tokparity.format.catalogue import COMPONENTS
from tokparity.format.content import Json, dump, model_type, parse, steps, tokens_by_id
from tokparity.format.features import (
    MISNUMBERED,
    component_of,
    features_of,
    is_optional,
    part_of,
    take_out_of,
)
from tokparity.format.request_features import request_features, requests_without

WHOLE_STAGE = ":*"
SEQUENCE = ":Sequence"
NO_DECODER = "decoder:none"
PARTIAL_VOCABULARY = "model:BPE.vocab=partial"
NO_TOKENS = "model:*.vocab=empty"
MANY_TOKENS = "model:*.vocab=large"
EMPTY = "input:empty"
UNKNOWN_ID = "input:unknown id"
LONG = "input:long"
OMISSIONS = "file:omissions"
EARLIER_REQUESTS = "earlier:requests"
EARLIER_TOKENIZERS = "earlier:tokenizers"
ANYTHING = "any"
OF_STATE = (EARLIER_REQUESTS, EARLIER_TOKENIZERS)

_OF_INPUT = (EMPTY, UNKNOWN_ID, LONG, *TEXT_SCOPES)
_SPECIAL = (NO_DECODER, SPELLING, OMISSIONS, ANYTHING, *OF_STATE, *_OF_INPUT)
_DATA = (MISNUMBERED, "=repeated", "=holes", "=raw twins")
_FILLER = "a"
_STAGES = ("truncation", "padding", "normalizer", "pre_tokenizer", "post_processor", "decoder")
_IDLE: dict[str, object] = {"version": "1.0", "added_tokens": [], **dict.fromkeys(_STAGES)}
_MOST_VARIANTS = 8  # of one witness: a batch falls into many requests


@dataclass(frozen=True)
class Waiver:
    scope: str
    symptom: Symptom
    model: str = ""  # the only one that it is about, for a target that loads whole models

    @property
    def id(self) -> str:
        return slug(self.scope.replace(WHOLE_STAGE, ""), self.symptom.name, tag_of(self.model))

    @property
    def narrowness(self) -> tuple[bool, int]:
        """For sorting. Wrong answers on every file come first, and one option's details last."""
        is_whole = self.scope == component_of(self.scope)
        in_most_files = part_of(self.scope) in ("model", "added_tokens") and is_whole
        wider = self.scope == ANYTHING, self.scope.endswith(WHOLE_STAGE), in_most_files, is_whole
        return not self.symptom.is_wrong_answer, [*wider, True].index(True)

    def may_cover(self, witness: Witness, symptom: Symptom) -> bool:
        """Whether the difference really needs the scope, only taking it out can tell."""
        return self._covers(symptom) and is_in(witness, self.scope)

    @property
    def is_misreading(self) -> bool:
        """Data that is misread once, while loading, can show in an answer of any kind."""
        if self.scope == SPELLING:  # it loaded, so it was taken for another file
            return self.symptom.family != "load" and not self.symptom.is_death
        return self.symptom.is_wrong_answer and self.scope.endswith(_DATA)

    def _covers(self, symptom: Symptom) -> bool:
        kinds = ("wrong", "refusal") if self.scope == SPELLING else ("wrong",)
        return self.symptom.can_show_as(symptom) or (self.is_misreading and symptom.kind in kinds)

    def includes(self, other: "Waiver") -> bool:
        wider: tuple[str, ...] = (
            ANYTHING,
            other.scope,
            component_of(other.scope),
            part_of(other.scope) + WHOLE_STAGE,
        )
        if other.scope == NO_DECODER:  # which is no decoder among others
            wider = wider[:2]
        return self.model == other.model and self.scope in wider and self._covers(other.symptom)


def check_scope(scope: str) -> None:
    """For one that was read from a file."""
    part, _, type_ = component_of(scope).partition(":")
    is_component = type_ in (*COMPONENTS.get(part, ()), "*", "unknown") and part in COMPONENTS
    if not (is_component or scope in _SPECIAL or part in ("request", "piece_normalizer")):
        raise ValueError(f"{scope!r} is no scope. Write it as in normalizer:Strip.strip_left=true.")


def is_in(witness: Witness, scope: str) -> bool:
    if scope in (ANYTHING, *OF_STATE):
        return True
    if scope in TEXT_SCOPES:
        return without_text(witness, scope) != witness
    if scope == SPELLING:
        return _has_own_spelling(witness.tokenizer)
    if scope == OMISSIONS:
        return bool(file := parse(witness.tokenizer)) and not _IDLE.keys() <= file.keys()
    if scope == PARTIAL_VOCABULARY:
        return cannot_spell_every_byte(witness.tokenizer)
    if scope == EMPTY:
        return with_filler(witness) != witness
    if scope == UNKNOWN_ID:
        return not tokens_by_id(witness.tokenizer).keys() >= set(witness.request.ids or ())
    if scope == LONG:
        return is_long(witness.request)
    if scope == NO_DECODER:
        return not parse(witness.tokenizer).get("decoder")
    if scope.endswith(WHOLE_STAGE):
        return bool(parse(witness.tokenizer).get(part_of(scope)))
    in_file = _as_spelled(witness.tokenizer, scope) in features_of(witness.tokenizer)
    return in_file or scope in request_features(witness.request)


def without(witness: Witness, scope: str) -> list[Witness]:
    """Witnesses that between them keep all else. None, if the scope cannot be taken out."""
    request = witness.request
    if scope in (ANYTHING, *OF_STATE):
        return []
    if scope in TEXT_SCOPES:
        return [without_text(witness, scope)]
    if scope == SPELLING:
        return [witness.edited(lambda _: None)] if parse(witness.tokenizer) else []
    if scope == OMISSIONS:
        return [witness.edited(lambda file: file.update(_IDLE | file))]
    if scope == EMPTY:
        return [with_filler(witness)]
    if scope == LONG:
        return [replace(witness, request=part) for part in parts_of(request, _MOST_VARIANTS)]
    if scope == UNKNOWN_ID:
        if not (tokens := tokens_by_id(witness.tokenizer)):
            return []
        # It may only have kept another token from being the last.
        replaced = tuple(id_ if id_ in tokens else min(tokens) for id_ in request.ids or ())
        dropped = tuple(id_ for id_ in request.ids or () if id_ in tokens) or replaced
        return [witness.asking(ids=ids) for ids in dict.fromkeys((dropped, replaced))]
    if scope == NO_DECODER:
        return [witness.edited(lambda file: file.update(decoder={"type": "Fuse"}))]
    if part_of(scope) == "model" and "." not in scope and request.ids is not None:
        return []  # ids mean nothing to another model
    requests = requests_without(request, scope) if scope in request_features(request) else [request]
    return [
        replace(witness, request=simpler).on(tokenizer)
        for tokenizer in _files_without(witness.tokenizer, _as_spelled(witness.tokenizer, scope))
        for simpler in requests
    ]


def without_all(witness: Witness, scopes: Iterable[str]) -> list[Witness]:
    """The model goes last, since the others may be options of it."""
    variants = [witness]
    for scope in sorted(scopes, key=lambda s: (not is_optional(s), s == PARTIAL_VOCABULARY, s)):
        steps = (without(each, scope) if is_in(each, scope) else [each] for each in variants)
        variants = [variant for step in steps for variant in step][:_MOST_VARIANTS]
    return variants


def with_filler(witness: Witness) -> Witness:
    """With a letter in each empty text, a word in each empty list of words, or an id."""
    if witness.request.ids == ():
        return witness.asking(ids=(0,))
    if witness.request.inputs == ():
        return witness.asking(inputs=((_FILLER,),), is_pretokenized=False)
    empty = (name for name in ("text", "pair") if getattr(witness.request, name) == ())
    return witness.asking(**dict.fromkeys(empty, ("",))).with_texts(lambda text: text or _FILLER)


@of_file
def _has_own_spelling(tokenizer: str) -> bool:
    return tokenizer != dump(parse(tokenizer))


def _as_spelled(tokenizer: str, feature: str) -> str:
    """An option that the file leaves out may have this value by default. Taking it out tells."""
    features = features_of(tokenizer)
    feature = feature.replace("model:*.", f"model:{model_type(parse(tokenizer))}.")
    absent = f"{feature.partition('=')[0]}=absent"
    return absent if feature not in features and absent in features else feature


@of_file
def _files_without(tokenizer: str, scope: str) -> list[str]:
    part, model = part_of(scope), f"model:{model_type(parse(tokenizer))}"
    if scope in (model, "model:*"):
        others = (m for m in (SHOWS_CHARACTERS, SHOWS_BOUNDARIES) if scope != f"model:{m['type']}")
        return [edited(tokenizer, partial(_put, part, other)) for other in others]
    if scope == PARTIAL_VOCABULARY:
        return [edited(tokenizer, make_byte_level)]
    if scope.endswith(WHOLE_STAGE):
        nothing = list[object]() if part == "added_tokens" else None
        return [edited(tokenizer, partial(_put, part, nothing))]
    if scope not in features_of(tokenizer):
        return [tokenizer]
    if scope == part + SEQUENCE and (members := steps(parse(tokenizer), part)):
        return [edited(tokenizer, partial(_put, part, member)) for member in members]
    return [edited(tokenizer, lambda file: take_out_of(file, scope))]


def _put(part: str, value: object, file: Json) -> None:
    file[part] = deepcopy(value)  # `edited` may renumber what is in it
