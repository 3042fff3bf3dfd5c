"""A blueprint is all that Hypothesis chooses about a file. `build` works out the rest from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from tokparity.format import content
from tokparity.format.building import added_token
from tokparity.format.byte_level import ALPHABET, FALLBACK_TOKENS
from tokparity.format.options import Json
from tokparity.generate.pipeline import TEXT_STAGES, awkward_kinds, mentions, roughly_applied
from tokparity.generate.strategies.added_tokens import defused, spelled_out
from tokparity.generate.strategies.specials import SENTENCEPIECE, Specials, filled_in
from tokparity.generate.strategies.vocabularies import (
    Merge,
    Stock,
    enlarged,
    scores,
    tokens_and_merges,
)
from tokparity.generate.text import awkward

_AFFIXES = ("prefix", "suffix", "pad_token", "word_delimiter_token")
_NEAR_BYTES = ("<0xc3>", "<0xa9>", "<0x+A>", "<0x4>", "<0xZZ>", "<0x100>", "<0X41>", "a<0x41>")


@dataclass(frozen=True, kw_only=True)
class Blueprint:
    model: Json  # its options, with no vocabulary yet
    normalizer: Json | None = None
    pre_tokenizer: Json | None = None
    post_processor: Json | None = None
    decoder: Json | None = None
    truncation: Json | None = None
    padding: Json | None = None
    specials: Specials = SENTENCEPIECE
    special_flags: Json | None = field(default_factory=dict)  # none: they are not added tokens
    added_tokens: Sequence[Json] = ()
    faithful: bool = True  # as training and saving would have made it

    def steps(self, *parts: str) -> list[Json]:
        return content.steps(vars(self), *parts)


def build(blueprint: Blueprint, drawn: Sequence[str], rng: Random) -> tuple[Json, list[str]]:
    """The file, and the fragments of text that its vocabulary was made from."""
    fragments = [*drawn, *_fragments(blueprint.steps(*TEXT_STAGES), rng)]
    stock = _stock(blueprint, fragments, rng)
    tokens, merges = tokens_and_merges(blueprint.model, stock)
    if rng.random() < 0.06:
        tokens, merges = enlarged(blueprint.model, tokens, merges, rng)
    ids = _numbered(blueprint, _with_extras(blueprint, tokens, stock), rng)
    added = _added_tokens(blueprint, fragments, ids)
    every_id = {token["content"]: token["id"] for token in added} | ids
    model = filled_in(blueprint.model, blueprint.specials, ids)
    document = {
        "version": "1.0",
        "truncation": blueprint.truncation,
        "padding": filled_in(blueprint.padding, blueprint.specials, every_id),
        "added_tokens": added,
        "normalizer": blueprint.normalizer,
        "pre_tokenizer": blueprint.pre_tokenizer,
        "post_processor": filled_in(blueprint.post_processor, blueprint.specials, every_id),
        "decoder": blueprint.decoder,
        "model": model | _vocabulary_fields(blueprint, ids, merges, stock),
    }
    return document, fragments


def _fragments(steps: list[Json], rng: Random) -> list[str]:
    kinds = [*awkward.PLAIN, *rng.choices(awkward_kinds(steps) or awkward.PLAIN, k=4)]
    mentioned = [text for text in mentions(steps) if len(text) < 12]
    return [*map(rng.choice, kinds), *rng.sample(mentioned, min(len(mentioned), 5)), "a", " "]


def _stock(blueprint: Blueprint, fragments: list[str], rng: Random) -> Stock:
    splitters = blueprint.steps("pre_tokenizer")
    steps = blueprint.steps("normalizer") + splitters
    picks = iter(rng.choices([*fragments, " ", " ", "a"], k=48))
    phrases = [*fragments, *map("".join, zip(picks, picks, picks, strict=True))]
    phrases += [" " + fragment for fragment in fragments[::2]] + [rng.choice(fragments) * 4]
    words = [roughly_applied(steps, phrase)[:24] for phrase in phrases]
    # What the model would see if the normalizer were skipped.
    words += [roughly_applied(splitters, fragment)[:24] for fragment in fragments]
    if rng.random() < 0.15:  # longer than the bound that some implementations put on a token
        long = rng.choice(fragments) + rng.choice(("", "", "a", "ab"))
        words.append(roughly_applied(steps, long * 140)[: rng.choice((17, 18, 33, 34, 65, 130))])
    words = list(filter(None, dict.fromkeys(words)))
    is_byte_level = any(step["type"] == "ByteLevel" for step in steps)
    is_whole = blueprint.faithful or (blueprint.model["type"] == "BPE" and rng.random() < 0.6)
    letters = (*(ALPHABET if is_byte_level and is_whole else "abc"), *"".join(words))
    return Stock(words, list(dict.fromkeys(letters)), blueprint.faithful, rng)


def _with_extras(blueprint: Blueprint, tokens: list[str], stock: Stock) -> list[str]:
    """Add byte tokens, and tokens that give the decoder something to do."""
    rng, decoders = stock.rng, blueprint.steps("decoder")
    if blueprint.model.get("byte_fallback") and (blueprint.faithful or rng.random() < 0.5):
        tokens = [*FALLBACK_TOKENS, *tokens]
    elif blueprint.model.get("byte_fallback") or {"type": "ByteFallback"} in decoders:
        used = sorted(set("".join([*stock.words, "é中😀"]).encode()))
        tokens += stock.thinned(FALLBACK_TOKENS[byte] for byte in used) + rng.sample(_NEAR_BYTES, 3)
    if blueprint.faithful:
        return tokens
    for step in decoders:
        marks = [*mentions([step]), *filter(None, map(step.get, _AFFIXES))]
        for mark in marks[:4]:
            word = rng.choice(stock.words)
            tokens += (mark, mark + word, word + mark, f"{mark * 2}a{mark}b{mark * 2}")
        if "cleanup" in step:
            tidied = rng.sample(awkward.SPACED, 5)
            tokens += [*map(str.strip, tidied), "a" + tidied[0], tidied[1] * 2, "do", "not"]
        if step["type"] == "ByteLevel":
            tokens += ("Ġ", "Ã", "©", "Ġ中", "ðŁ", "ĺĢ", "Ċ", "Ń", "ï¿½", "a b")
    return [*tokens, ""] if rng.random() < 0.03 else tokens


def _numbered(blueprint: Blueprint, tokens: list[str], rng: Random) -> dict[str, int]:
    specials = list(blueprint.specials)
    if blueprint.special_flags is not None and rng.random() < 0.3:
        specials = specials[:1]  # the others are known only as added tokens
    first = rng.random() < 0.6
    tokens = list(dict.fromkeys(specials + tokens if first else tokens + specials))
    numbers = list(range(len(tokens)))
    oddity = 1.0 if blueprint.faithful else rng.random()
    if oddity < 0.2:
        rng.shuffle(tokens)
    elif blueprint.model["type"] != "Unigram":
        if oddity < 0.27:  # a hole, perhaps up to ids that do not fit 16 bits
            start, gap = rng.randrange(len(tokens)), rng.choice((1, 2, 7, 300, 300, 66_000))
            numbers[start:] = [number + gap for number in numbers[start:]]
        elif oddity < 0.28:  # a shared id, on which the reference is partly random
            numbers[-1] = rng.choice(numbers)
    return dict(zip(tokens, numbers, strict=True))


def _added_tokens(blueprint: Blueprint, fragments: list[str], ids: dict[str, int]) -> list[Json]:
    flags = blueprint.special_flags
    contents = () if flags is None else dict.fromkeys(blueprint.specials)
    tokens = [added_token(special, "special") | (flags or {}) for special in contents]
    tokens += spelled_out(blueprint.added_tokens, fragments, blueprint.specials.eos)
    every_id = content.token_ids({"model": {"vocab": ids}, "added_tokens": tokens})
    for token in tokens:
        token["id"] = every_id.get(token["content"], len(every_id))  # an empty one gets none
    if blueprint.faithful:
        tokens = sorted({t["content"]: t for t in tokens}.values(), key=lambda token: token["id"])
    return defused(tokens, blueprint.steps("normalizer"))


def _vocabulary_fields(
    blueprint: Blueprint, ids: dict[str, int], merges: list[Merge], stock: Stock
) -> Json:
    if blueprint.model["type"] == "Unigram":
        scored = zip(ids, scores(list(ids), stock), strict=True)
        return {"vocab": [[t, 0.0 if t in blueprint.specials else score] for t, score in scored]}
    if blueprint.model["type"] != "BPE":
        return {"vocab": ids}
    lines = [f"{left} {right}" for left, right in merges]
    as_lines = stock.rng.random() < 0.4 and "".join(lines).count(" ") == len(lines)
    return {"vocab": ids, "merges": lines if as_lines else list(map(list, merges))}
