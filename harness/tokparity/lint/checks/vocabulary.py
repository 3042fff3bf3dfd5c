"""The model: text that it cannot spell, ids that clash, and merges."""

from collections.abc import Iterator
from itertools import chain

from tokparity.core.protocol import Request
from tokparity.core.words import count, show
from tokparity.format.byte_level import BYTE_LETTERS
from tokparity.lint.outline import Component, Outline, repeated
from tokparity.lint.problem import Problem, problem
from tokparity.lint.runner import Runner, decode, encode

_HUGE_ID = 10**8
_UNKNOWN_SYMPTOM = r"(?i)\bunk(_id|\b)"
_STRANGERS = "xzqZ7é中🙂ꙮ"


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    if model := outline.model:
        yield from _unknown_token(outline, model, runner)
        yield from _byte_fallback(outline, model, runner)
        yield from _shared_ids(outline, model, runner)
        yield from _gaps(outline, model)
        yield from _repeats(outline, model)
        yield from _merges(outline, model)
        yield from _whole_text_lookup(outline, model, runner)


def strangers(outline: Outline) -> list[str]:
    """Characters that the vocabulary seems to lack."""
    if outline.is_byte_level:
        missing = outline.missing_byte_letters()
        likely = [c for c in _STRANGERS if not set(missing).isdisjoint(c.encode())]
        return likely + [_character_with(byte) for byte in missing[:20]]
    return [character for character in _STRANGERS if character not in outline.vocab]


def _character_with(byte: int) -> str:
    """One whose UTF-8 holds this byte."""
    if byte < 0xC0:
        return chr(byte)  # from 0x80 on, it is the second byte
    length = 2 if byte < 0xE0 else 3 if byte < 0xF0 else 4
    second = {0xE0: 0xA0, 0xF0: 0x90}.get(byte, 0x80)
    return bytes([byte, second, 0x80, 0x80][:length]).decode()


def _unknown_token(outline: Outline, model: Component, runner: Runner) -> Iterator[Problem]:
    field = "unk_id" if model.type == "Unigram" else "unk_token"
    unknown = model[field]
    if model.type == "Unigram":
        if unknown is not None:
            return
        message = "The model has no unk_id."
    elif unknown is None:
        if model.type == "BPE":
            yield from _dropped_characters(outline, model, runner)
        return
    elif unknown in outline.vocab:
        return
    else:
        message = f"The unk_token {show(unknown)} is not in the model's vocabulary."
        if unknown in outline.ids:
            message += " Being an added token is not enough."
    example = runner.failure(_UNKNOWN_SYMPTOM, map(encode, strangers(outline)))
    if example or model.type != "Unigram" or not outline.is_byte_level:
        yield problem("unk-missing", model.at(field), message, example, _name_one(outline, field))


def _name_one(outline: Outline, field: str) -> str:
    for token, id_ in outline.vocab.items():
        if token.lower() in ("[unk]", "<unk>", "<|unk|>"):
            return f"Set {field} to {show(id_ if field == 'unk_id' else token)}."
    return f"Put a token for unknown text in model.vocab, and name it in {field}."


def _dropped_characters(outline: Outline, model: Component, runner: Runner) -> Iterator[Problem]:
    if (model["byte_fallback"] and not outline.missing_byte_tokens()) or not strangers(outline):
        return
    message, fix = "The BPE model has no unk_token.", _name_one(outline, "unk_token")
    if outline.is_byte_level:
        missing = outline.missing_byte_letters()
        message = (
            f"The BPE model has no unk_token, and lacks {count(len(missing), 'byte')}, "
            f"such as 0x{missing[0]:02X} ({show(BYTE_LETTERS[missing[0]])})."
        )
        fix = "Add the missing bytes. To train with all, give the trainer an `initial_alphabet`."
    halves = [m[1:] for m in outline.merges[:200] if (m.left + m.right).isalpha()]
    halves = [pair for pair in halves if "".join(pair).isascii()][:1]
    twins = (
        (encode(left + stranger + right), encode(left + right))
        for left, right in (*halves, (outline.word, ""))
        for stranger in strangers(outline)
    )
    example = runner.contrast(twins, same=True)
    yield problem("drops-unknown", model.at("unk_token"), message, example, fix)


def _byte_fallback(outline: Outline, model: Component, runner: Runner) -> Iterator[Problem]:
    missing = outline.missing_byte_tokens() if model.fields.get("byte_fallback") else []
    if not missing:
        return
    lack = f"lacks {len(missing)} of the 256 byte tokens, such as <0x{missing[0]:02X}>"
    lack = "has no byte tokens" if len(missing) == 256 else lack
    where = "the vocabulary" if outline.has_whole_vocabulary else "what there is of the vocabulary"
    characters = chain(strangers(outline), (chr(byte) for byte in missing if byte < 0xC0))
    example = runner.first(
        (encode(c) for c in characters if not set(missing).isdisjoint(c.encode())),
        lambda request, got: (
            got.kind == "value"
            and str(request.text).lower()
            not in runner.ask(decode(got.value["ids"])).value.get("text", "").lower()
        ),
    )
    message = f"byte_fallback is on, but {where} {lack}."
    yield problem("byte-tokens-missing", model.at("byte_fallback"), message, example)


def _shared_ids(outline: Outline, model: Component, runner: Runner) -> Iterator[Problem]:
    if len(outline.tokens) == len(outline.ids):
        return
    added = {token["content"]: token.path for token in outline.added}
    for tokens in repeated((id_, token) for token, id_ in outline.ids.items()):
        last, id_ = tokens[-1], outline.ids[tokens[-1]]
        path = model.at("vocab", last) if last in outline.vocab else added[last]
        request = Request("decode", ids=(id_,), skip_special_tokens=False)
        # Among the model's own tokens the winner is random, and lint's output must not be.
        example = None if last in outline.vocab else runner.run(request)
        message = f"The id {id_} belongs to {' and '.join(map(show, tokens[:5]))}."
        yield problem("shared-id", path, message, example)


def _gaps(outline: Outline, model: Component) -> Iterator[Problem]:
    highest = max(outline.tokens, default=-1)
    if highest >= _HUGE_ID:
        token = outline.tokens[highest]
        yield problem("huge-id", model.at("vocab", token), f"{show(token)} has the id {highest:,}.")
    elif highest >= len(outline.ids) and model.type != "Unigram":
        first = next(id_ for id_ in range(highest) if id_ not in outline.tokens)
        message = (
            f"The highest id is {highest:,}, but the vocabulary's size is {len(outline.ids):,}. "
            f"The first unused id is {first:,}."
        )
        yield problem("id-gaps", model.at("vocab"), message)


def _repeats(outline: Outline, model: Component) -> Iterator[Problem]:
    if model.type == "Unigram" and len(outline.vocab) < len(model["vocab"]):
        for ids in repeated((entry[0], id_) for id_, entry in enumerate(model["vocab"]) if entry):
            message = f"{show(model['vocab'][ids[0]][0])} has the ids {ids[0]} and {ids[-1]}."
            yield problem("repeated-entry", model.at("vocab", ids[-1]), message)
    for merges in repeated((merge[1:], merge) for merge in outline.merges):
        first, last = merges[0], merges[-1]
        message = f"The merge {show([first.left, first.right])} repeats merges[{first.position}]."
        yield problem("repeated-entry", model.at("merges", last.position), message)


def _merges(outline: Outline, model: Component) -> Iterator[Problem]:
    if spaced := [merge for merge in outline.merges if " " in merge.left or " " in merge.right]:
        message = f"{count(len(spaced), 'merge')} with a space in a token, such as "
        message += f"{show(list(spaced[0][1:]))}."
        yield problem("merge-holds-space", model.at("merges", spaced[0].position), message)
    if 0 < (model.fields.get("dropout") or 0) < 1 and outline.format == "1.0":
        yield problem("dropout", model.at("dropout"), f"The dropout is {model['dropout']}.")


def _whole_text_lookup(outline: Outline, model: Component, runner: Runner) -> Iterator[Problem]:
    if model.type in ("WordLevel", "WordPiece") and outline.lacks("pre_tokenizer"):
        example = runner.run(encode(f"{outline.word} {outline.word}"))
        message = f"The {model.type} model looks up words, and nothing splits text into words."
        yield problem("no-pre-tokenizer", "$.pre_tokenizer", message, example)
