"""Where tokenizers 1.0.0 loads a file of format 1.0 and answers differently from 0.23.3.

Only 0.23.3 is run. Where it can, a check tries a twin: text that 0.23.3 treats the way that 1.0.0
treats the example. If the two get different ids, the example shows the difference in this file.
"""

import re
from collections.abc import Iterator

from tokparity.lint.checks.splitting import matches_empty_text
from tokparity.lint.outline import BYTE_LETTERS, Component, Outline
from tokparity.lint.problem import Problem, counted, problem, show
from tokparity.lint.trial import Trial, decode, encode
from tokparity.targets.protocol import Request

_BYTE_ALPHABET = frozenset(BYTE_LETTERS.values())
# Each with the construct's meaning in 0.23.3, and then in 1.0.0.
_DIALECT = {
    r"\[:\^?\w+:\]": "covers all of Unicode in 0.23.3, and only ASCII in 1.0.0",
    r"\\[pP][A-Z]": "is plain text in 0.23.3, and a Unicode property in 1.0.0",
    r"\{\d+\}\?": "is optional in 0.23.3, and lazy in 1.0.0",
    r"\(\?[a-z]*m[a-z]*[:)]": "lets the dot match a newline in 0.23.3 only",
    r"(?<=[^(|])\(\?i\)(?=.*\|)": "takes in the alternatives after it in 0.23.3 only",
    r"\(\?i[:)][^)]*?\\p\{L[ult]\}": "ignores the case of the property in 1.0.0 only",
    r"\(\?i[:)][^)]*?(?i:ss|st|f[fil]|ß)": "also matches ß or a ligature in 0.23.3 only",
    r"\[[^\]]+--[^\]]": "subtracts from the class in 1.0.0 only",
    r"\\x[89A-Fa-f][0-9A-Fa-f]": "is a byte in 0.23.3, and a character in 1.0.0",
    r"\\U[0-9A-Fa-f]{8}": "is plain text in 0.23.3, and a character in 1.0.0",
}
# By component: what 0.23.3 goes by, and texts with their twins. A tuple is pre-tokenized text.
_PUNCTUATION = "Unicode 8 for punctuation", [("a\u2e43b", ("a", "\u2e43", "b"))]
_COMPATIBLE = [("\u32ff", "令和"), ("\U0001fbf1", "1")]
_COMPOSED = [("\U00011935\U00011930", "\U00011938"), ("a\u1df9\u0301", "á\u1df9")]
_DECOMPOSED = [("\U00011938", "\U00011935\U00011930")]
_UNICODE: dict[str, tuple[str, list[tuple[str, str | tuple[str, ...]]]]] = {
    "NFC": ("Unicode 9", [*_COMPOSED]),
    "NFD": ("Unicode 9", [*_DECOMPOSED]),
    "NFKC": ("Unicode 9", [*_COMPATIBLE, *_COMPOSED]),
    "NFKD": ("Unicode 9", [*_COMPATIBLE, *_DECOMPOSED]),
    "Lowercase": ("Unicode 17", [("\ua7dd", "\u0277")]),
    "BertPreTokenizer": (_PUNCTUATION[0], [*_PUNCTUATION[1]]),
    "Punctuation": (_PUNCTUATION[0], [*_PUNCTUATION[1]]),
    "Digits": (
        "Unicode 17",
        [("\U0001246f's", ("\U0001246f", "'s")), ("a\U0001246f", ("a", "\U0001246f"))],
    ),
}


def check(outline: Outline, trial: Trial) -> Iterator[Problem]:
    if outline.format == "1.0":
        yield from _regexes(outline)
        yield from _replacements(outline, trial)
        yield from _single_words(outline, trial)
        yield from _metaspace(outline, trial)
        if outline.find("pre_tokenizer", "ByteLevel") and outline.find("model", "BPE"):
            yield from _byte_level_ids(outline, trial)
            yield from _byte_level_text(outline, trial)
        yield from _unicode(outline, trial)


def _regexes(outline: Outline) -> Iterator[Problem]:
    for step in outline.find("", "Split", "Replace"):
        pattern = (step.regex or "")[:5000].replace("\\\\", "__")
        if found := re.search(r"\\[XyY]", pattern):
            yield problem("v1-refuses", step.at("pattern"), f"1.0.0 does not take {found[0]}.")
        for construct, meanings in _DIALECT.items():
            if found := re.search(construct, pattern):
                yield problem("v1-regex", step.at("pattern"), f"{show(found[0])} {meanings}.")


def _replacements(outline: Outline, trial: Trial) -> Iterator[Problem]:
    for step in outline.find("", "Replace"):
        if not (step["content"] and matches_empty_text(step)):
            continue
        if step.regex is None:
            message = "0.23.3 finds the empty string between all characters, and 1.0.0 nowhere."
            ids = [outline.vocab[outline.word]] if outline.word in outline.vocab else []
            code = "v1-text" if step.part == "decoder" else "v1-ids"
            request = decode(ids) if step.part == "decoder" else encode(outline.word)
            yield problem(code, step.at("pattern"), message, trial.run(request))
        elif step.part == "normalizer" and step is not outline.steps("normalizer")[0]:
            message = "Where an earlier step leaves no text, only 1.0.0 inserts the content."
            yield problem("v1-ids", step.at("pattern"), message)


def _single_words(outline: Outline, trial: Trial) -> Iterator[Problem]:
    words = [token for token in outline.added if token["single_word"]]
    for token in words[:200]:
        content = token["content"]
        inner = next((other for other in outline.added if _hides(token, other)), None)
        if inner:
            message = (
                f"Where {show(content)} is not a whole word, only 1.0.0 goes on to find "
                f"{show(inner['content'])} in it."
            )
            yield problem(
                "v1-ids", token.at("single_word"), message, trial.run(encode(content + "a"))
            )
    if words:
        message = "In 0.23.3, single_word goes by Unicode 16."
        yield problem("v1-unicode", words[0].at("single_word"), message)


def _hides(token: Component, other: Component) -> bool:
    return bool(
        not other["single_word"]
        and other["normalized"] == token["normalized"]
        and other["content"] != token["content"]
        and other["content"] in token["content"]
    )


def _metaspace(outline: Outline, trial: Trial) -> Iterator[Problem]:
    word = outline.word
    for step in outline.find("pre_tokenizer", "Metaspace"):
        if step["prepend_scheme"] == "first" and outline.steps("normalizer"):
            forms = trial.normal_forms([word, *(start + word for start in " \0\u0301\u200b")])
            lost = [
                text for text, form in forms.items() if text != word and form == forms.get(word)
            ]
            if example := trial.contrast(((encode(t), encode(word)) for t in lost), same=False):
                message = (
                    "Where the normalizer removes the text's start, only 1.0.0 adds the prefix."
                )
                yield problem("v1-ids", step.at("prepend_scheme"), message, example)
        prefixing = [s for s in outline.find("pre_tokenizer", "ByteLevel") if s["add_prefix_space"]]
        if prefixing and step["split"] is False:
            message = "1.0.0 drops this Metaspace in favour of ByteLevel's prefix space."
            yield problem("v1-ids", step.path, message, trial.run(encode(word)))


def _byte_level_ids(outline: Outline, trial: Trial) -> Iterator[Problem]:
    (model,) = outline.find("model")
    added = {token["content"] for token in outline.added}
    raw = [token for token in outline.vocab if not _BYTE_ALPHABET.issuperset(token)]
    for token in [token for token in raw if token not in added and len(token.encode()) == 1][:1]:
        message = f"{show(token)} is not spelled in byte letters, so only 1.0.0 can produce it."
        yield problem("v1-ids", model.at("vocab", token), message, trial.run(encode(token)))
    missing = outline.missing_byte_letters()
    if model["byte_fallback"] and missing and not outline.missing_byte_tokens():
        message = "After ByteLevel, only 0.23.3 falls back to byte tokens."
        example = trial.run(encode(chr(missing[0]))) if missing[0] < 0x80 else None
        yield problem("v1-ids", model.at("byte_fallback"), message, example)
    twice = [
        token
        for token in outline.added
        if (spelled := "".join(map(BYTE_LETTERS.__getitem__, token["content"].encode())))
        != token["content"]
        and spelled in outline.vocab
        and token["content"] in outline.vocab
    ]
    if twice:
        message = (
            f"The vocabulary has {counted(len(twice), 'added token')}, such as "
            f"{show(twice[0]['content'])}, both as written and in byte letters."
        )
        yield problem("v1-vocab-size", twice[0].path, message, trial.run(Request("vocab_size")))


def _byte_level_text(outline: Outline, trial: Trial) -> Iterator[Problem]:
    decoders = [step.type for step in outline.steps("decoder")]
    if decoders != ["ByteLevel"] and "decoder" not in outline.unreadable:
        message = "After a ByteLevel pre-tokenizer, 1.0.0 decodes bytes and ignores the decoder."
        text = f"{outline.word} {outline.word}"
        ids = trial.ids(Request("encode", text=text, add_special_tokens=False)) or []
        example = trial.first(
            [decode(ids)], lambda _, got: ids and got.value.get("text", "").strip() != text
        )
        yield problem("v1-text", "$.decoder", message, example)


def _unicode(outline: Outline, trial: Trial) -> Iterator[Problem]:
    for step in outline.find("", *_UNICODE):
        version, texts = _UNICODE[step.type]
        twins = (
            (encode(text), Request("encode", text=twin, is_pretokenized=isinstance(twin, tuple)))
            for text, twin in texts
        )
        message = f"In 0.23.3, {step.type} goes by {version}."
        yield problem("v1-unicode", step.path, message, trial.contrast(twins, same=False))
