"""Format 2.0, which `tokenizers` 1.0 saves: a 1.0 document restated, with the new options varied.

What that release cannot load is mended first, but for a few files that are left as they are.
"""

from random import Random
from typing import Any

from tokparity.format.building import sequence
from tokparity.format.byte_level import ALPHABET, FALLBACK_TOKENS
from tokparity.format.content import steps
from tokparity.format.options import Json
from tokparity.generate.text.well_known import GPT2

_SYNTAXES = ("oniguruma", "oniguruma", "fancy_regex")
_ROLES: tuple[Json | None, ...] = (
    None,
    None,
    {},
    {"eos_token": "</s>"},
    {"unk_token": "a", "anything": "at all"},
)
_A, _B = {"seq": "A"}, {"seq": "B", "type_id": 1}


def restated(document: Json, rng: Random) -> Json:
    """The document in format 2.0. It shares parts with the original, which is not changed."""
    model = dict(document["model"])
    piece_normalizer, splitters, is_byte_level = _split_up(document["pre_tokenizer"], rng)
    if model["type"] == "BPE":
        model["byte_level"] = is_byte_level
    if rng.random() < 0.97:
        _mend(model)
    stages = {
        "normalizer": document["normalizer"],
        "piece_normalizer": piece_normalizer,
        "pre_tokenizer": _as_stage(splitters),
        "post_processor": _post_processor(document["post_processor"], rng),
        "decoder": document["decoder"],
    }
    return {
        "version": "2.0",
        "truncation": document["truncation"],
        "padding": document["padding"],
        "role_to_token": rng.choice(_ROLES),
        "added_tokens": [t | {"control": rng.random() < 0.2} for t in document["added_tokens"]],
        **_with_syntax(stages, rng),
        "model": model,
    }


def _split_up(pre_tokenizer: Json | None, rng: Random) -> tuple[Json | None, list[Json], bool]:
    """ByteLevel and Metaspace are no pre-tokenizers here: each of their jobs has its own place."""
    piece_normalizer, splitters, is_byte_level = None, [], False
    for step in steps({"pre_tokenizer": pre_tokenizer}):
        if step["type"] == "ByteLevel":
            is_byte_level = True
            if step["add_prefix_space"]:
                piece_normalizer = {"type": "PrefixSpace"}
            if step["use_regex"]:
                regex = {"pattern": GPT2, "syntax": "fancy_regex"}
                splitters.append({"type": "Split", "pattern": {"Regex": regex}})
        elif step["type"] == "Metaspace" and (step is not pre_tokenizer or rng.random() < 0.9):
            piece_normalizer = {
                "type": "Metaspace",
                "replacement": step["replacement"],
                "prepend": step["prepend_scheme"],
                "whitespace_match": rng.choice(("only_space", "any_unicode")),
            }
            if step["split"]:
                marker = {"String": step["replacement"]}
                splitters.append({"type": "Split", "pattern": marker, "behavior": "MergedWithNext"})
        else:
            splitters.append(step)
    return piece_normalizer, splitters, is_byte_level


def _as_stage(splitters: list[Json]) -> Json | None:
    if len(splitters) > 1:
        return sequence("pre_tokenizer", *splitters)
    return splitters[0] if splitters else None


def _mend(model: Json) -> None:
    if model["type"] != "BPE":
        return
    model["dropout"] = None if model["dropout"] else model["dropout"]
    if model.get("unk_token") not in model["vocab"]:
        model["unk_token"] = None
    needed = (*FALLBACK_TOKENS * model["byte_fallback"], *ALPHABET * model["byte_level"])
    missing = [token for token in needed if token not in model["vocab"]]
    first = max(model["vocab"].values()) + 1
    model["vocab"] = model["vocab"] | {token: first + n for n, token in enumerate(missing)}


def _post_processor(processor: Json | None, rng: Random) -> Json | None:
    adding = [
        step for step in steps({"post_processor": processor}) if step.keys() & {"cls", "single"}
    ]
    if not adding or rng.random() < 0.1:  # the old components still load
        return processor
    single, pair = _templates(adding[0])
    sequences = [[piece["seq"] for piece in pieces if "seq" in piece] for pieces in (single, pair)]
    if sequences != [["A"], ["A", "B"]] and rng.random() < 0.9:
        single, pair = [_A], [_A, _B]
    return {"type": "TemplateProcessing", "single": single, "pair": pair}


def _templates(step: Json) -> tuple[list[Json], list[Json]]:
    if step["type"] == "TemplateProcessing":
        single, pair = ([_piece(step, old) for old in step[key]] for key in ("single", "pair"))
        return single, pair
    first, last = {"ids": [step["cls"][1]]}, {"ids": [step["sep"][1]]}
    single = [first, _A, last]
    if step["type"] == "RobertaProcessing":
        return single, [*single, last, {"seq": "B"}, last]
    return single, [*single, _B, last | {"type_id": 1}]


def _piece(template: Json, old: Json) -> Json:
    ((kind, piece),) = old.items()
    if kind == "Sequence":
        return {"seq": piece["id"], "type_id": piece["type_id"]}
    return {"ids": template["special_tokens"][piece["id"]]["ids"], "type_id": piece["type_id"]}


def _with_syntax(value: Any, rng: Random) -> Any:
    if isinstance(value, list):
        return [_with_syntax(item, rng) for item in value]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("Regex"), str):
        return {"Regex": {"pattern": value["Regex"], "syntax": rng.choice(_SYNTAXES)}}
    return {key: _with_syntax(item, rng) for key, item in value.items()}
