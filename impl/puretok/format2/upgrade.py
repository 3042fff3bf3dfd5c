"""Upgrading: older spellings become those of format 2.0, as when 1.0.1 loads a file.

Keys that mean nothing are kept, except in a Sequence. A value of the wrong type is left for `lower`
to judge.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from puretok.errors import FormatError
from puretok.models.bpe import MERGES
from puretok.pre_tokenizers.byte_level import GPT2_PATTERN
from puretok.rules import FORMAT_2
from puretok.schema.json_text import Json
from puretok.schema.kinds import quote, refuse

Object = dict[str, Json]

MEMBERS = {
    "normalizer": "normalizers",
    "pre_tokenizer": "pretokenizers",
    "post_processor": "processors",
    "decoder": "decoders",
}
_ASCII_DIGITS = re.compile(r"(\[0-9\])+")
_NUMERIC_BYTES = frozenset("²³¹¼½¾")


def type_of(component: Json) -> Json:
    return component.get("type") if isinstance(component, dict) else None


def at(step: str | int, translate: Callable[[Json], Json], value: Json) -> Json:
    """Translate the value that stands at a key or index, which errors then name."""
    try:
        return translate(value)
    except FormatError as error:
        raise error.within(step) from None


def upgrade(document: Object) -> Object:
    upgraded = dict(document)
    for key, translate in _STAGES.items():
        if key in document:
            upgraded[key] = at(key, translate, document[key])
    translate = partial(_pre_tokenizer, model=upgraded.get("model", {}))
    stages: Object = at("pre_tokenizer", translate, document.get("pre_tokenizer"))
    if stages.pop("byte_level", False):
        if type_of(upgraded["model"]) != "BPE":
            raise FormatError("in format 2.0, ByteLevel needs a BPE model", ".pre_tokenizer")
        upgraded["model"] = upgraded["model"] | {"byte_level": True}
    return upgraded | stages


def _is_sequence(component: Json, key: str) -> bool:
    return type_of(component) == "Sequence" and isinstance(component.get(key), list)


def _members(component: Json, key: str) -> list[Json]:
    """The members of a Sequence, with those of the Sequences among them in their place."""
    if not _is_sequence(component, key):
        return [component]
    return [inner for member in component[key] for inner in _members(member, key)]


def _flattened(
    component: Json, key: str, translate: Callable[[Json], Json] = lambda member: member
) -> Json:
    if not _is_sequence(component, key):
        return translate(component)
    return {"type": "Sequence", key: [translate(member) for member in _members(component, key)]}


def _without(component: Object, *keys: str) -> Object:
    return {key: value for key, value in component.items() if key not in keys}


def _added_tokens(tokens: Json) -> Json:
    if not isinstance(tokens, list):
        refuse(tokens, "a list")
    return [{"control": False} | token if isinstance(token, dict) else token for token in tokens]


def _model(model: Json) -> Json:
    if not isinstance(model, dict):
        refuse(model, "an object")
    if not isinstance(model.get("type"), str):
        model = model | {"type": _model_type(model)}
    if model["type"] != "BPE":
        return model
    model = {"byte_level": False} | model
    if isinstance(merges := model.get("merges"), list) and str in set(map(type, merges)):
        model["merges"] = at("merges", _merge_pairs, merges)
    return model


def _merge_pairs(merges: list[Json]) -> list[Json]:
    """Strings and pairs may be mixed."""
    pairs = iter(MERGES.read([merge for merge in merges if isinstance(merge, str)], FORMAT_2))
    return [
        list(next(pairs)) if isinstance(merge, str) else merge
        for merge in merges
        if not (isinstance(merge, str) and merge.startswith("#version"))
    ]


def _model_type(model: Object) -> str:
    if "merges" in model:
        return "BPE"
    if isinstance(model.get("vocab"), list):
        return "Unigram"
    return "WordPiece" if "continuing_subword_prefix" in model else "WordLevel"


def _metaspace(component: Json) -> Json:
    """Metaspace without its older keys. Any other component stays as it is."""
    if type_of(component) != "Metaspace":
        return component
    scheme = component.get("prepend_scheme")
    scheme = "always" if scheme is None else scheme
    if component.get("add_prefix_space") is False and scheme != "never":
        raise FormatError('false needs "prepend_scheme": "never"', ".add_prefix_space")
    return _without(component, "add_prefix_space", "str_rep", "split") | {"prepend_scheme": scheme}


def _pre_tokenizer(component: Json, model: Object) -> Object:
    """What becomes of Metaspace and ByteLevel: a piece normalizer, a Split, and a flag."""
    is_sequence = _is_sequence(component, "pretokenizers")
    members = list(component["pretokenizers"]) if is_sequence else [component]
    types = list(map(type_of, members))
    stages: Object = {}
    if "ByteLevel" in types:
        place = types.index("ByteLevel")
        byte_level, *later = members[place:]
        stages["byte_level"] = True
        if byte_level.get("add_prefix_space") is True:
            if len(members) > 1:
                _unsupported("ByteLevel's add_prefix_space beside another pre-tokenizer")
            stages["piece_normalizer"] = {"type": "PrefixSpace"}
        split = [_split_on(GPT2_PATTERN)] * (byte_level.get("use_regex") is not False)
        members[place:] = split + [_split_at_digits(member, model) for member in later]
    if types[:1] == ["Metaspace"] or types[:2] == ["WhitespaceSplit", "Metaspace"]:
        taken = types.index("Metaspace") + 1
        stages["piece_normalizer"], split = _marking(members[taken - 1], after_split=taken == 2)
        members[:taken] = split
        is_sequence = is_sequence and len(types) > taken
    if stages and not members:
        return stages | {"pre_tokenizer": None}
    rebuilt = component | {"pretokenizers": members} if is_sequence else members[0]
    return stages | {"pre_tokenizer": _flattened(rebuilt, "pretokenizers")}


def _split_on(pattern: str) -> Object:
    return {"type": "Split", "pattern": {"Regex": {"pattern": pattern, "syntax": "fancy_regex"}}}


def _split_at_digits(member: Json, model: Object) -> Json:
    """A step after ByteLevel, if it cuts the text as it would have cut the bytes' characters."""
    match member:
        case {"type": "Split", "pattern": {"Regex": {"pattern": str(pattern)} | str(pattern)}} if (
            _ASCII_DIGITS.fullmatch(pattern)
        ):
            return member
        case {"type": "Digits"} if not _shows_cuts_at_bytes(model):
            behavior = "Isolated" if member.get("individual_digits") is True else "Contiguous"
            return _split_on("[0-9]") | {"behavior": behavior}
    raise FormatError("format 2.0 cannot express this step after ByteLevel")


def _shows_cuts_at_bytes(model: Object) -> bool:
    """Digits also cuts at the six bytes that are written as numbers, such as `²` for 0xB2."""
    vocab = model.get("vocab")
    tokens = vocab if isinstance(vocab, dict) else ()
    affixes = model.get("continuing_subword_prefix"), model.get("end_of_word_suffix")
    return any(isinstance(affix, str) for affix in affixes) or any(
        len(token) > 1 and not _NUMERIC_BYTES.isdisjoint(token) for token in tokens
    )


def _marking(metaspace: Object, after_split: bool) -> tuple[Object, list[Object]]:
    scheme, splits = _metaspace(metaspace)["prepend_scheme"], metaspace.get("split") is not False
    if after_split and not (splits and scheme == "always"):
        _unsupported("WhitespaceSplit before a Metaspace that does not always prepend and split")
    mark = metaspace.get("replacement")
    normalizer = {
        "type": "Metaspace",
        "replacement": mark,
        "prepend": scheme,
        "whitespace_match": "any_unicode" if after_split else "only_space",
    }
    split = {
        "type": "Split",
        "pattern": {"String": mark},
        "behavior": "MergedWithNext",
        "invert": False,
    }
    return normalizer, [split] * splits


def _unsupported(what: str) -> NoReturn:
    raise FormatError(f"format 2.0 cannot express {what}")


def _post_processor(component: Json) -> Json:
    if not _is_sequence(component, "processors"):
        return None if type_of(component) == "ByteLevel" else _template(component)
    members = list(map(_post_processor, component["processors"]))
    framing = list(filter(_frames, members))
    if not members or len(framing) > 1:
        _unsupported("a Sequence that is empty, or in which two post-processors add tokens")
    chosen = (framing or members)[0]  # Quirk: the others are not even checked.
    return chosen if isinstance(chosen, dict) else None


def _frames(member: Json) -> bool:
    """Whether it is a template that does more than is done without one."""
    if type_of(member) != "TemplateProcessing":
        return False
    match member.get("single"), member.get("pair"):
        case [{"seq": "A"} as only], [{"seq": "A"} as first, {"seq": "B"} as second]:
            return [repr(each.get("type_id", 0)) for each in (only, first, second)] != list("001")
    return True


def _template(component: Json) -> Json:
    if type_of(component) in ("BertProcessing", "RobertaProcessing"):
        cls, sep = (at(key, _token_id, component.get(key)) for key in ("cls", "sep"))
        single: list[Json] = [{"ids": [cls]}, {"seq": "A"}, {"ids": [sep]}]
        if component["type"] == "BertProcessing":
            pair = [*single, {"seq": "B", "type_id": 1}, {"ids": [sep], "type_id": 1}]
        else:
            pair = [*single[:2], {"ids": [sep, sep]}, {"seq": "B"}, {"ids": [sep]}]
        return {"type": "TemplateProcessing", "single": single, "pair": pair}
    if type_of(component) != "TemplateProcessing":
        return component
    names = component.get("special_tokens")
    return _without(component, "special_tokens") | {
        key: [_piece(piece, names) for piece in component[key]]
        for key in ("single", "pair")
        if isinstance(component.get(key), list)
    }


def _token_id(token: Json) -> Json:
    if not isinstance(token, list) or len(token) != 2 or type(token[1]) is not int:
        refuse(token, "a token and its id")
    return token[1]


def _piece(piece: Json, special_tokens: Json) -> Json:
    match piece:
        case {"Sequence": {"id": name, **rest}}:
            content = {"seq": name}
        case {"SpecialToken": {"id": str(name), **rest}}:
            token = special_tokens.get(name) if isinstance(special_tokens, dict) else None
            if not isinstance(token, dict) or "ids" not in token:
                raise FormatError(f"the template names {quote(name)}, which it does not define")
            content = {"ids": token["ids"]}
        case _:
            return piece
    return content | ({"type_id": rest["type_id"]} if "type_id" in rest else {})


_STAGES: dict[str, Callable[[Json], Json]] = {
    "added_tokens": _added_tokens,
    "normalizer": lambda component: _flattened(component, "normalizers"),
    "piece_normalizer": lambda component: component if isinstance(component, dict) else None,
    "post_processor": _post_processor,
    "decoder": lambda component: _flattened(component, "decoders", _metaspace),
    "model": _model,
}
