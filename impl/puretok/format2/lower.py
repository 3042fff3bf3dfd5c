"""Lowering: from the spelling of format 2.0 to the one in which components are declared.

Format 2.0 needs each `type`, but is lenient with the rest: `2.0` will do for `2`, more options can
be left out, and one of those that has a value of the wrong type counts as left out.
"""

from collections.abc import Callable
from functools import partial

from puretok.alphabets import BYTE_CHARACTERS, BYTE_TOKENS
from puretok.decoders import Decoder
from puretok.errors import FormatError
from puretok.format2.upgrade import MEMBERS, Object, at, type_of
from puretok.models import Model
from puretok.normalizers import Normalizer
from puretok.piece_normalizers import PieceNormalizer
from puretok.pre_tokenizers import PreTokenizer
from puretok.schema.json_text import Json
from puretok.schema.kinds import SIZE, quote, refuse

_UNLIMITED = SIZE.end - 1
_TYPE_IDS = 256
_FLAG, _NAME = (bool, False), (str, None)
_TYPES = {
    "normalizer": Normalizer.types,
    "piece_normalizer": PieceNormalizer.types,
    "pre_tokenizer": PreTokenizer.types,
    "decoder": Decoder.types,
    "model": Model.types,
}

# The options that can be left out, each with its type and the value that it then has.
_OPTIONAL: dict[str, dict[str, tuple[type, Json]]] = {
    "BertNormalizer": {"strip_accents": (bool, None)},
    "Split": {"behavior": (str, "Isolated"), "invert": _FLAG},
    "Punctuation": {"behavior": (str, "Isolated")},
    "Digits": {"individual_digits": _FLAG},
    "BPE": {
        "dropout": (float, None),
        "unk_token": _NAME,
        "continuing_subword_prefix": _NAME,
        "end_of_word_suffix": _NAME,
        "fuse_unk": _FLAG,
        "byte_fallback": _FLAG,
        "ignore_merges": _FLAG,
    },
    "Unigram": {"byte_fallback": _FLAG},
}
# The options that only format 1.0 can leave out.
_REQUIRED = {"BertNormalizer": "strip_accents", "FixedLength": "length"}


def lower(document: Object) -> Object:
    lowered = dict(document)
    for key, value in document.items():
        if key in _STAGES and value is not None:
            lowered[key] = at(key, _STAGES[key], value)
    return lowered


def _whole(value: Json) -> Json:
    return int(value) if type(value) is float and value.is_integer() else value


def _component(stage: str, component: Json) -> Object:
    name = type_of(component)
    if not isinstance(name, str):
        refuse(component, 'an object with a "type"')
    if name not in (known := _TYPES[stage]):
        problem = f"expected one of {', '.join(sorted(known))}; found {quote(name)}"
        raise FormatError(problem, ".type")
    if name in _REQUIRED and _REQUIRED[name] not in component:
        raise FormatError(f'{name} needs the key "{_REQUIRED[name]}"')
    if name in ("Metaspace", "ByteLevel") and stage == "pre_tokenizer":
        raise FormatError(f"format 2.0 cannot express {name} at this place in a Sequence")
    lowered = {key: _whole(value) for key, value in component.items()}
    for key, (kind, absent) in _OPTIONAL.get(name, {}).items():
        if type(lowered.get(key)) not in ((int, float) if kind is float else (kind,)):
            lowered[key] = absent
    if name == "Sequence" and stage in MEMBERS:
        lowered[MEMBERS[stage]] = at(
            MEMBERS[stage], partial(_each, partial(_component, stage)), lowered.get(MEMBERS[stage])
        )
    return lowered | _special_cases(stage, lowered)


def _each(translate: Callable[[Json], Json], items: Json) -> list[Json]:
    if not isinstance(items, list):
        return []
    return [at(index, translate, item) for index, item in enumerate(items)]


def _special_cases(stage: str, component: Object) -> Object:
    match stage, component:
        case "pre_tokenizer", {"type": "Split", "pattern": {"String": ""}}:
            raise FormatError("format 2.0 cannot split at the empty string", ".pattern")
        case _, {"type": "Split" | "Replace", "pattern": {"String": str(string)}}:
            return {"pattern": {"String": string}}
        case "pre_tokenizer", {"type": "FixedLength", "length": 0 as length} if length is not False:
            return {"length": _UNLIMITED}
        case "pre_tokenizer", {"type": "CharDelimiterSplit", "delimiter": str(delimiter)}:
            return {"delimiter": delimiter[:1]}
        case "decoder", {"type": "ByteLevel"}:
            return {"add_prefix_space": True, "trim_offsets": True, "use_regex": True}
        case "model", {"type": "WordPiece", "max_input_chars_per_word": None}:
            return {"max_input_chars_per_word": _UNLIMITED}
    return {}


def _model(written: Json) -> Object:
    model = _component("model", written)
    vocab = model.get("vocab")
    if isinstance(vocab, dict) and float in set(map(type, vocab.values())):
        model["vocab"] = {token: _whole(id_) for token, id_ in vocab.items()}
    if model["type"] == "BPE" and isinstance(vocab, dict):
        model["byte_fallback"] &= not model["byte_level"]
        _check_bpe(model, vocab)
    if model["type"] == "WordPiece" and isinstance(vocab, dict) and not any(vocab):
        raise FormatError("in format 2.0, WordPiece needs a token that is not empty", ".vocab")
    return model


def _check_bpe(model: Object, vocab: Object) -> None:
    """What format 1.0 allows, or notices only when it encodes."""
    if not isinstance(model["byte_level"], bool):
        raise FormatError("expected true or false", ".byte_level")
    if model["dropout"]:
        raise FormatError("format 2.0 has no dropout", ".dropout")
    knows_all_bytes = model["byte_level"] and vocab.keys() >= set(BYTE_CHARACTERS)
    if (
        (unk_token := model["unk_token"]) is not None
        and unk_token not in vocab
        and not knows_all_bytes
    ):
        raise FormatError(f"{quote(unk_token)} is not in the vocabulary", ".unk_token")
    missing = [token for token in BYTE_TOKENS if token not in vocab] * model["byte_fallback"]
    if 0 < len(missing) < len(BYTE_TOKENS):
        problem = f"format 2.0 needs all 256 byte tokens or none, but {missing[0]} is missing"
        raise FormatError(problem, ".byte_fallback")
    prefix, merges = model["continuing_subword_prefix"], model.get("merges")
    for rank, merge in enumerate(merges if prefix and isinstance(merges, list) else []):
        match merge:
            case [_, str(right)] if not right.startswith(prefix):
                problem = f"{quote(right)} lacks the continuing_subword_prefix {quote(prefix)}"
                raise FormatError(problem, f".merges[{rank}]")


def _added_token(token: Json) -> Json:
    if not isinstance(token, dict) or not isinstance(token["control"], bool):
        refuse(token, 'an object whose "control" is true or false')
    return {key: _whole(value) for key, value in token.items()}


def _template(component: Json) -> Object:
    if type_of(component) != "TemplateProcessing":
        refuse(component, "a TemplateProcessing")
    special_tokens: Object = {}
    lowered = {"type": "TemplateProcessing", "special_tokens": special_tokens}
    for key, expected in (("single", ["A"]), ("pair", ["A", "B"])):
        pieces = at(key, partial(_each, partial(_piece, special_tokens)), component.get(key))
        if [piece["Sequence"]["id"] for piece in pieces if "Sequence" in piece] != expected:
            raise FormatError(f"expected a list that has {' and then '.join(expected)}", f".{key}")
        lowered[key] = pieces
    return lowered


def _piece(special_tokens: Object, piece: Json) -> Object:
    if not isinstance(piece, dict):
        refuse(piece, "an object")
    type_id = _whole(piece.get("type_id"))
    # Quirk: a type id has 8 bits, and wraps around.
    type_id = type_id % _TYPE_IDS if type(type_id) is int and type_id >= 0 else 0
    if isinstance(piece.get("seq"), str):
        return {"Sequence": {"id": piece["seq"], "type_id": type_id}}
    if not isinstance(piece.get("ids"), list):
        refuse(piece, 'an object with "seq" or "ids"')
    ids = list(map(_whole, piece["ids"]))
    name = " ".join(map(quote, ids))
    special_tokens[name] = {"id": name, "ids": ids, "tokens": list(map(quote, ids))}
    return {"SpecialToken": {"id": name, "type_id": type_id}}


def _settings(settings: Json) -> Json:
    if not isinstance(settings, dict):
        refuse(settings, "an object")
    settings = {key: _whole(value) for key, value in settings.items()}
    match settings:
        case {"max_length": _, "direction": None}:
            del settings["direction"]
        case {"strategy": {"Fixed": length} as strategy}:
            settings["strategy"] = strategy | {"Fixed": _whole(length)}
    if type(multiple := settings.get("pad_to_multiple_of")) is not int or multiple < 0:
        settings["pad_to_multiple_of"] = None
    if type(type_id := settings.get("pad_type_id")) is int and type_id >= _TYPE_IDS:
        raise FormatError(f"expected a number below {_TYPE_IDS}, found {type_id}", ".pad_type_id")
    return settings


_STAGES: dict[str, Callable[[Json], Json]] = {
    "truncation": _settings,
    "padding": _settings,
    "added_tokens": partial(_each, _added_token),
    "normalizer": partial(_component, "normalizer"),
    "piece_normalizer": partial(_component, "piece_normalizer"),
    "pre_tokenizer": partial(_component, "pre_tokenizer"),
    "post_processor": _template,
    "decoder": partial(_component, "decoder"),
    "model": _model,
}
