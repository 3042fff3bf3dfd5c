"""Files that are broken in one place. Most are refused, and a target must refuse the same ones.

No damage makes a size huge or moves a prefix, since the reference would abort.
"""

from random import Random
from typing import Any

from tokparity.format.options import Json
from tokparity.generate.strategies.spellings import Edit, Layout, compact, components_in, objects_in

_VALUES: tuple[Any, ...] = (None, True, 0, -1, 1.5, 1.0, "", "1", "true", [], [[]], {})
_NAMES = ("type", "behavior", "direction", "strategy", "prepend_scheme", "prepend", "version")
_CHARACTERS = ("replacement", "delimiter", "content")


def _any_field(document: Json, rng: Random) -> tuple[Json, str]:
    objects = rng.choice((components_in(document), list(objects_in(document))))
    return rng.choice([(each, key) for each in objects for key in each])


def _missing_field(document: Json, rng: Random) -> None:
    each, key = _any_field(document, rng)
    del each[key]


def _wrong_type(document: Json, rng: Random) -> None:
    each, key = _any_field(document, rng)
    if key != "continuing_subword_prefix":
        each[key] = rng.choice([v for v in _VALUES if type(v) is not type(each[key]) or v == -1])


def _misspelled_name(document: Json, rng: Random) -> None:
    fields = [(each, key) for each in objects_in(document) for key in _NAMES + _CHARACTERS]
    each, key = rng.choice([(each, key) for each, key in fields if type(each.get(key)) is str])
    each[key] = rng.choice((each[key].swapcase(), each[key] + "s", "Unknown"))


def _unknown_section(document: Json, rng: Random) -> None:
    key, value = rng.choice((("extra", 1), ("role_to_token", None), ("version", "1.1")))
    document[key] = value


def _misplaced_component(document: Json, rng: Random) -> None:
    here, there = rng.sample(("pre_tokenizer", "post_processor", "decoder"), 2)
    document[here] = document.get(rng.choice((there, "normalizer")))


def _bad_entry(document: Json, rng: Random) -> None:
    vocab = document["model"]["vocab"]
    if isinstance(vocab, dict):
        vocab[rng.choice(list(vocab))] = rng.choice((-1, 2**32, 1.0, "1", None))
    elif rng.random() < 0.5:
        vocab.append(rng.choice((["x"], ["x", "1"], [1, 1], ["x", 1, 1], "x", ["x", None])))
    else:
        document["model"]["unk_id"] = len(vocab) + rng.choice((0, 1))


def _empty_vocabulary(document: Json, rng: Random) -> None:
    document["model"]["vocab"].clear()
    document["model"].get("merges", []).clear()


def _bad_merge(document: Json, rng: Random) -> None:
    model = document["model"]
    if "merges" not in model or model.get("continuing_subword_prefix"):
        _bad_entry(document, rng)
    elif rng.random() < 0.2:
        model["dropout"] = rng.choice((-0.1, 1.5))
    else:
        parts = rng.choice((["a"], ["a", "b", "c"], ["a", "☂"], ["☂", "a"], ["c", "c"], ["", "a"]))
        model["merges"].append(rng.choice((parts, " ".join(parts))))


def _bad_template(document: Json, rng: Random) -> None:
    for each in components_in(document):
        if "special_tokens" in each and rng.random() < 0.5:
            each["special_tokens"].clear()
        elif "special_tokens" in each:
            for entry in each["special_tokens"].values():
                entry["ids"].append(0)
        elif "precompiled_charsmap" in each:
            each["precompiled_charsmap"] = rng.choice(("", "!", "AAAA", None))


DAMAGE: tuple[Edit, ...] = (
    *(_missing_field, _wrong_type) * 4,
    *(_misspelled_name, _bad_entry, _bad_merge, _bad_merge) * 2,
    *(_unknown_section, _misplaced_component, _empty_vocabulary, _bad_template),
)

BROKEN_LAYOUTS: tuple[Layout, ...] = (
    lambda document: compact(document)[:-1],
    lambda document: compact(document)[:200],
    lambda document: compact(document)[:-1] + ",}",
    lambda document: compact(document) + "{}",
    lambda document: "\ufeff" + compact(document),
    lambda document: "// a comment\n" + compact(document),
    lambda document: f"[{compact(document)}]",
    lambda document: compact(document).replace(":null", ":NaN", 1),
    lambda document: compact(document).replace('"a"', '"\\ud800"', 1),
    lambda document: compact(document).replace('"a"', '"\t"', 1),
    lambda document: compact(document).replace(":0", ":00", 1),
)
