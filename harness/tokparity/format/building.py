"""Short ways to write the components that generated files, probes and planted faults share."""

from tokparity.format.catalogue import SEQUENCE_MEMBERS, plain
from tokparity.format.options import Json


def sequence(part: str, *members: Json) -> Json:
    return {"type": "Sequence", SEQUENCE_MEMBERS[part]: list(members)}


def added_token(content: str, *flags: str) -> Json:
    return plain("added_tokens", id=0, content=content, **dict.fromkeys(flags, True))


def replacement(kind: str, pattern: str, content: str) -> Json:
    """`kind` is `String` or `Regex`."""
    return plain("normalizer", "Replace", pattern={kind: pattern}, content=content)


def split(regex: str, behavior: str = "Isolated", *, invert: bool = False) -> Json:
    pattern = {"Regex": regex}
    return plain("pre_tokenizer", "Split", pattern=pattern, behavior=behavior, invert=invert)


def byte_level(**flags: bool) -> Json:
    """As GPT-2 has it, but for these flags."""
    return plain("pre_tokenizer", "ByteLevel", trim_offsets=True, use_regex=True) | flags


def metaspace(scheme: str = "always", *, split: bool = True) -> Json:
    return plain("pre_tokenizer", "Metaspace", prepend_scheme=scheme, split=split)


def template(single: str, pair: str, specials: dict[str, Json]) -> Json:
    """`template("bos A", "bos A B:1", {"bos": entry})`: each word may have its type id."""
    used = {}

    def piece(word: str) -> Json:
        name, _, type_id = word.partition(":")
        if name not in specials:
            return {"Sequence": {"id": name, "type_id": int(type_id or 0)}}
        used[specials[name]["id"]] = specials[name]
        return {"SpecialToken": {"id": specials[name]["id"], "type_id": int(type_id or 0)}}

    pieces = {"single": [*map(piece, single.split())], "pair": [*map(piece, pair.split())]}
    return plain("post_processor", "TemplateProcessing", **pieces, special_tokens=used)


def numbered(*tokens: str) -> dict[str, int]:
    return {token: id_ for id_, token in enumerate(tokens)}


def word_level(unknown: str, *tokens: str) -> Json:
    return plain("model", "WordLevel", vocab=numbered(unknown, *tokens), unk_token=unknown)
