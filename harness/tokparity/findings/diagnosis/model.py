"""Whether the model is part of a cause. Reduction cannot tell, since every file needs one."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from tokparity.core.protocol import Request
from tokparity.findings import substitutes as substitutes
from tokparity.findings.reduction import reduce
from tokparity.findings.reduction import vocabulary as vocabulary_passes
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.substitutes import SHOWS_BOUNDARIES, SHOWS_CHARACTERS, with_model
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import WHOLE_STAGE, without
from tokparity.findings.witness import Witness
from tokparity.format.content import model_type, vocabulary
from tokparity.format.features import component_of, features_of
from tokparity.targets.worker import Worker

Role: TypeAlias = Literal["innocent", "involved", "untestable"]
"""`untestable`: the target takes no other type of model."""


def clear_model(reducer: Reducer) -> Role:
    """If another model shows the difference too, go on with one that any text shows through."""
    role, cleared = _try_other_models(reducer)
    if not cleared:
        return role
    candidates = _showing_any_text(reducer, cleared) if _is_about_text(reducer) else []
    reducer.keeps_model = reducer.attempt_any(candidates, may_gain_features=True)
    if reducer.keeps_model or reducer.attempt(cleared, may_gain_features=True):
        reduce(reducer)
        role, _ = _try_other_models(reducer)
    if role != "innocent" and reducer.keeps_model:  # the substitute met a fault of its own
        reducer.keeps_model = False
        reduce(reducer)
    return role


def show_pieces(reducer: Reducer) -> None:
    """Trade a substitute for a small model whose tokens are the pieces that each side made."""
    witness, comparer = reducer.witness, reducer.comparer
    pieces = [*_pieces(comparer.reference, witness), *_pieces(comparer.target, witness)]
    telling = with_model(witness, substitutes.word_level(pieces))
    reducer.keeps_model = False
    if not reducer.attempt(telling, may_gain_features=True):
        vocabulary_passes.keep_what_was_met(reducer)


def respell(reducer: Reducer) -> None:
    """A stage may be left only because the vocabulary is written in the letters that it makes."""
    if reducer.keeps_model or not _is_about_text(reducer):
        return
    for stage in filter(reducer.document.get, ("pre_tokenizer", "normalizer")):
        for bare in without(reducer.witness, stage + WHOLE_STAGE):
            pieces = _pieces(reducer.comparer.reference, bare)
            models = (
                substitutes.word_level(pieces),
                substitutes.word_piece(pieces),
                substitutes.only_characters("".join((*bare.texts, *pieces))),
            )
            alike = (model for model in models if model["type"] == model_type(reducer.document))
            if reducer.attempt_any(with_model(bare, model) for model in alike):
                reduce(reducer)


def _showing_any_text(reducer: Reducer, witness: Witness) -> list[Witness]:
    characters = with_model(witness, SHOWS_CHARACTERS)
    boundaries = with_model(witness, SHOWS_BOUNDARIES)
    # The pre-tokenizer may be there only to show, say, the spaces that a normalizer put in.
    unsplit = without(characters, f"pre_tokenizer{WHOLE_STAGE}")
    if Symptom.of(reducer.comparison).detail == "word_ids":  # wrong boundaries: make them ids
        return [*unsplit, boundaries, characters]
    return [*unsplit, characters, boundaries]


def _try_other_models(reducer: Reducer) -> tuple[Role, Witness | None]:
    role: Role = "untestable"
    for base in _bases(reducer.witness):
        for model in _other_models(reducer, base):
            if reducer.out_of_time:
                break
            candidate = with_model(base, model)
            comparison = reducer.comparer.replay(candidate)
            if reducer.shows(candidate, comparison):
                return "innocent", candidate
            if comparison.verdict == "agreed" and base == reducer.witness:
                role = "involved"
        if role == "involved":
            break
    return role, None


def _bases(witness: Witness) -> Iterator[Witness]:
    """Some implementations take a ByteLevel pre-tokenizer with BPE alone."""
    yield witness
    if "pre_tokenizer:ByteLevel" in map(component_of, features_of(witness.tokenizer)):
        yield from without(witness, "pre_tokenizer:ByteLevel")


def _other_models(reducer: Reducer, witness: Witness) -> list[substitutes.Model]:
    if _is_about_text(reducer):
        pieces = _pieces(reducer.comparer.reference, witness)
        models = [SHOWS_CHARACTERS, substitutes.unigram("".join(pieces))]
    else:
        pieces = list(vocabulary(reducer.document))
        models = [substitutes.plain_bpe(pieces)]
    models = [substitutes.word_level(pieces), *models, substitutes.word_piece(pieces)]
    return [model for model in models if model["type"] != model_type(reducer.document)]


def _is_about_text(reducer: Reducer) -> bool:
    return Symptom.of(reducer.comparison).family == "encode"


def _pieces(side: Worker, witness: Witness) -> list[str]:
    """What this side hands to the model. Empty, if it will not say."""
    spelled_out = witness.edited(
        lambda document: document.update(
            model=substitutes.unigram(), truncation=None, padding=None, post_processor=None
        )
    )
    if side.load(spelled_out.tokenizer).kind != "value":
        return []
    outcomes = side.ask([Request("encode", text=text) for text in witness.texts])
    answers = (outcome.value.get("tokens") for outcome in outcomes)
    return [str(token) for tokens in answers if isinstance(tokens, list) for token in tokens]
