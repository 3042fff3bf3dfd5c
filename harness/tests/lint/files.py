"""Small tokenizer files to lint, built from parts, and a way to look a problem up."""

import json

from tokparity.lint.rules import RULES

VOCAB = {"?": 0, "a": 1, "b": 2, "ab": 3}
A, B = ({"Sequence": {"id": name, "type_id": 0}} for name in "AB")
S = {"SpecialToken": {"id": "S", "type_id": 0}}
BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
METASPACE = {"type": "Metaspace", "replacement": "_", "prepend_scheme": "always", "split": True}
LOWERCASE, WHITESPACE = {"type": "Lowercase"}, {"type": "Whitespace"}
STRIP = {"type": "Strip", "strip_left": True, "strip_right": True}
BERT_ENDS = {"type": "BertProcessing", "cls": ["a", 1], "sep": ["b", 2]}
BYTE_TOKENS = {f"<0x{byte:02X}>": 4 + byte for byte in range(256)}


def file(**parts):
    return {"version": "1.0", "decoder": {"type": "Fuse"}, "model": bpe()} | parts


def bpe(**fields):
    return {"type": "BPE", "vocab": VOCAB, "merges": [["a", "b"]], "unk_token": "?"} | fields


def words(**fields):
    return {"type": "WordLevel", "vocab": VOCAB, "unk_token": "?"} | fields


def unigram(*pieces, **fields):
    return {"type": "Unigram", "vocab": [[piece, -1] for piece in pieces]} | fields


def token(content, *flags, id=4):
    names = ("single_word", "lstrip", "rstrip", "normalized", "special")
    return {"id": id, "content": content} | {name: name in flags for name in names}


def template(single=(A,), pair=(A, B), **entry):
    special = {"S": {"id": "S", "ids": [1], "tokens": ["a"]} | entry} if entry else {}
    return {"type": "TemplateProcessing", "single": single, "pair": pair, "special_tokens": special}


def replace(pattern, kind="Regex"):
    return {"type": "Replace", "pattern": {kind: pattern}, "content": "b"}


def split(pattern, kind="Regex"):
    return {"type": "Split", "pattern": {kind: pattern}, "behavior": "Isolated", "invert": False}


def sequence(key, *members):
    return {"type": "Sequence", key: members}


def pre_tokenizers(*members):
    return file(pre_tokenizer=sequence("pretokenizers", *members))


def cut(max_length, stride=0, strategy="LongestFirst"):
    return {"max_length": max_length, "stride": stride, "strategy": strategy}


def pad(**fields):
    plain = {"strategy": "BatchLongest", "direction": "Right", "pad_type_id": 0}
    return plain | {"pad_id": 0, "pad_token": "?"} | fields


def byte_level(**parts):
    vocab = {"?": 0, "a": 1, "b": 2, "ab": 3, "Ġ": 4}
    return file(pre_tokenizer=BYTE_LEVEL, decoder=BYTE_LEVEL, model=bpe(vocab=vocab)) | parts


def text_of(content):
    return content if isinstance(content, str) else json.dumps(content)


def found(diagnosis, code, path=None):
    matching = [p for p in diagnosis.problems if p.code == code and path in (None, p.path)]
    assert matching, [(problem.code, problem.path) for problem in diagnosis.problems]
    return matching[0]


def name_by_code(value):
    return value if isinstance(value, str) and value in RULES else ""
