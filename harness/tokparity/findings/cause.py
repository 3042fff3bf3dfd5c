r"""A cause: a symptom, and a trigger without any part of which the difference vanishes.

Besides the features of a file and of a request, a trigger can hold:

    normalizer:*             any normalizer
    decoder:none             the file has no decoder
    file:not byte-level      it lacks BPE or a ByteLevel pre-tokenizer
    text:[\p{Mn}]            the text has a character of this class
    text:listed              ... or one of the cause's `code_points`
    text:empty
    length>=64               the text has that many UTF-8 bytes, or there are that many ids
    ids:unknown              an id that no token has
    answer:unknown           the reference's ids, or those to decode, have the unknown token
    message:...              the gist of what the side that gave no value said
    file:spelling            the file's exact text matters: a repeated key, say
    earlier:requests         the same tokenizer was asked something else first
    earlier:tokenizers       another tokenizer was

Each can be looked for in a witness, and most can be taken out of one.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import regex

from tokparity.core.compare import Comparison, holds_any_id
from tokparity.core.report import SPELLING
from tokparity.findings.code_points import character_class
from tokparity.findings.substitutes import SHOWS_BOUNDARIES, SHOWS_CHARACTERS
from tokparity.findings.symptom import Symptom, complaint, family_of
from tokparity.findings.witness import Witness, edited
from tokparity.format.content import model_type, parse, tokens_by_id, unknown_id
from tokparity.format.features import component_of, features_of, part_of, take_out_of
from tokparity.format.request_features import request_features, requests_without

ANY = ":*"
NO_DECODER = "decoder:none"
NOT_BYTE_LEVEL = "file:not byte-level"
LISTED = "text:listed"
EMPTY = "text:empty"
UNKNOWN_ID = "ids:unknown"
UNKNOWN_TEXT = "answer:unknown"
LENGTH = "length>="
MESSAGE = "message:"
EARLIER_REQUESTS = "earlier:requests"
EARLIER_TOKENIZERS = "earlier:tokenizers"
_NOT_IN_WITNESS = (MESSAGE, SPELLING, UNKNOWN_TEXT, "earlier:")
_STAGES = ("added_tokens", "normalizer", "pre_tokenizer", "model", "post_processor", "decoder")
BYTE_LEVEL_BPE = frozenset({"pre_tokenizer:ByteLevel", "model:BPE"})
_ONE_CLASS = regex.compile(r"text:\[(\\.|[^]\\])+\]")
_FILLER = "a"
_MOST_CHUNKS = 16


@dataclass(frozen=True)
class Cause:
    id: str
    symptom: Symptom
    trigger: tuple[str, ...]
    code_points: tuple[str, ...] = ()

    def fits(self, witness: Witness, comparison: Comparison) -> bool:
        """Whether this could be the cause of that difference. Only taking it out can tell."""
        return (
            self._components <= features_of(witness.tokenizer)  # the quickest test, and tells most
            and self.symptom.can_show_as(Symptom.of(comparison))
            and (self._message is None or self._message == complaint(comparison))
            and self._is_triggered_by(witness)
            and (UNKNOWN_TEXT not in self.trigger or meets_unknown_token(witness, comparison))
        )

    @property
    def can_be_avoided(self) -> bool:
        """It costs a worker, and its trigger says enough to keep clear of it."""
        visible = (f for f in self.trigger if not f.startswith(_NOT_IN_WITNESS))
        return self.symptom.is_deadly and any(visible)

    def threatens(self, witness: Witness) -> bool:
        is_same_family = family_of(witness.request.op) == self.symptom.family
        return is_same_family and self._is_triggered_by(witness)

    def _is_triggered_by(self, witness: Witness) -> bool:
        return all(self.is_in(witness, feature) for feature in self.trigger)

    def is_in(self, witness: Witness, feature: str) -> bool:
        if feature.startswith(_NOT_IN_WITNESS):
            return True
        if feature == EMPTY:
            return is_empty(witness)
        if feature == NOT_BYTE_LEVEL:
            return not features_of(witness.tokenizer) >= BYTE_LEVEL_BPE
        if feature == NO_DECODER:
            return not parse(witness.tokenizer).get("decoder")
        if feature == UNKNOWN_ID:
            return has_unknown_id(witness)
        if feature.startswith("text:"):
            return any(map(self._characters(feature).search, witness.texts))
        if feature.startswith(LENGTH):
            return length_of(witness) >= int(feature.removeprefix(LENGTH))
        if feature == f"request:{witness.request.op}":
            return True
        if feature.endswith(ANY):
            return bool(parse(witness.tokenizer).get(feature.removesuffix(ANY)))
        in_file = _as_spelled(witness.tokenizer, feature) in features_of(witness.tokenizer)
        return in_file or feature in request_features(witness.request)

    def without(self, witness: Witness, feature: str) -> list[Witness]:
        """Witnesses that between them keep all else. None, if the feature cannot be taken out."""
        if feature.startswith((MESSAGE, UNKNOWN_TEXT, NOT_BYTE_LEVEL, "earlier:")):
            return []
        if feature == SPELLING:
            return [witness.edited(lambda _: None)] if parse(witness.tokenizer) else []
        if feature == EMPTY:
            return [with_filler(witness)]
        if feature == NO_DECODER:
            return [with_decoder(witness)]
        if feature == UNKNOWN_ID:
            return [_without_tokens(witness, None)]
        if feature.startswith("text:"):
            characters = self._characters(feature)
            if witness.request.ids is not None:
                return [_without_tokens(witness, characters)]
            return [witness.with_texts(lambda text: characters.sub(_FILLER, text))]
        if feature.startswith(LENGTH):
            return _chunks(witness, int(feature.removeprefix(LENGTH)))
        return without(witness, _as_spelled(witness.tokenizer, feature))

    @cached_property
    def telling_features(self) -> list[str]:
        """Those worth taking out, the cheapest first. An option speaks for its component."""
        refined = {component_of(f) for f in self.trigger if component_of(f) != f}
        telling = [f for f in self.trigger if f not in refined and not f.endswith(":Sequence")]
        return sorted(telling, key=lambda f: part_of(f) not in ("earlier", "text", "request"))

    @cached_property
    def _components(self) -> frozenset[str]:
        named = (f for f in self.trigger if f != NO_DECODER and not f.endswith(ANY))
        return frozenset(component_of(f) for f in named if part_of(f) in _STAGES)

    @cached_property
    def _message(self) -> str | None:
        return next((f.removeprefix(MESSAGE) for f in self.trigger if f.startswith(MESSAGE)), None)

    @cached_property
    def _listed(self) -> str:
        return character_class(self.code_points)

    def _characters(self, feature: str) -> regex.Pattern[str]:
        return _compiled(self._listed if feature == LISTED else feature.removeprefix("text:"))


def without(witness: Witness, feature: str) -> list[Witness]:
    """The same for a feature of the file, of the request or, like `truncation`, of both."""
    requests = [witness.request]
    if feature in request_features(witness.request):
        requests = requests_without(witness.request, feature)
    if feature.startswith("model:") and "." not in feature and witness.request.ids is not None:
        return []  # ids mean nothing to another model
    return [
        replace(witness, request=request).on(tokenizer)
        for tokenizer in _files_without(witness.tokenizer, feature)
        for request in requests
    ]


def check_feature(feature: str) -> None:
    """For a trigger that was read from a file."""
    if feature.startswith(LENGTH) and not feature.removeprefix(LENGTH).isdecimal():
        raise ValueError(f"the trigger {feature!r} needs a whole number, as in {LENGTH}64.")
    if feature.startswith("text:") and feature not in (LISTED, EMPTY):
        try:
            is_class = _ONE_CLASS.fullmatch(feature) and _compiled(feature.removeprefix("text:"))
        except regex.error:
            is_class = None
        if not is_class:
            raise ValueError(f"the trigger {feature!r} needs one character class: text:[a-z].")


def is_empty(witness: Witness) -> bool:
    request = witness.request
    if request.ids is not None:
        return not request.ids
    return "" in witness.texts or () in (request.text, request.pair, request.inputs)


def with_filler(witness: Witness) -> Witness:
    """With a letter in each empty text, a word in each empty list of words, or an id."""
    if witness.request.ids == ():
        return witness.asking(ids=(0,))
    empty = (name for name in ("text", "pair") if getattr(witness.request, name) == ())
    return witness.asking(**dict.fromkeys(empty, ("",))).with_texts(lambda text: text or _FILLER)


def with_decoder(witness: Witness) -> Witness:
    return witness.edited(lambda document: document.update(decoder={"type": "Fuse"}))


def has_unknown_id(witness: Witness) -> bool:
    return witness.request.ids is not None and len(witness.texts) < len(witness.request.ids)


def meets_unknown_token(witness: Witness, comparison: Comparison) -> bool:
    ids = [comparison.expected.value, list(witness.request.ids or ())]
    return holds_any_id(ids, {unknown_id(witness.tokenizer)})


def length_of(witness: Witness) -> int:
    if witness.request.ids is not None:
        return len(witness.request.ids)
    return sum(len(text.encode()) or 1 for text in witness.texts)


def _as_spelled(tokenizer: str, feature: str) -> str:
    """An option that the file leaves out may have this value by default. Taking it out tells."""
    features = features_of(tokenizer)
    absent = f"{feature.partition('=')[0]}=absent"
    return absent if feature not in features and absent in features else feature


@lru_cache(maxsize=4)
def _files_without(tokenizer: str, feature: str) -> list[str]:
    if feature.endswith(ANY):
        return [edited(tokenizer, lambda document: document.update({part_of(feature): None}))]
    if feature not in features_of(tokenizer):
        return [tokenizer]
    if feature != f"model:{model_type(parse(tokenizer))}":
        return [edited(tokenizer, lambda document: take_out_of(document, feature))]
    return [
        edited(tokenizer, lambda document: document.update(model=model))  # noqa: B023
        for model in (SHOWS_CHARACTERS, SHOWS_BOUNDARIES)
        if feature != f"model:{model['type']}"
    ]


@lru_cache(maxsize=256)
def _compiled(characters: str) -> regex.Pattern[str]:
    return regex.compile(characters)


def _without_tokens(witness: Witness, characters: regex.Pattern[str] | None) -> Witness:
    """Without the tokens that have such a character or, given none, without unknown ids."""
    tokens = tokens_by_id(witness.tokenizer)

    def stays(id_: int) -> bool:
        return not characters.search(tokens.get(id_, "")) if characters else id_ in tokens

    ids = tuple(filter(stays, witness.request.ids or ()))
    return witness.asking(ids=ids, op=witness.request.op if ids else "decode")


def _chunks(witness: Witness, length: int) -> list[Witness]:
    """The input in parts that are each shorter than `length`."""
    if (ids := witness.request.ids) is not None:
        step = max(1, length - 1)
        return [witness.asking(ids=ids[at : at + step]) for at in range(0, len(ids), step)]
    texts = witness.texts
    widest = max(len(max(text, default="a").encode()) for text in texts)
    step = max(1, (length - 1) // (widest * len(texts)))
    return [
        witness.with_texts(lambda text: text[at : at + step])  # noqa: B023
        for at in range(0, max(map(len, texts)), step)[:_MOST_CHUNKS]
    ]
