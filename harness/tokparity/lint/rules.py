"""Every kind of problem: its code, which never changes, what it leads to, and the usual fix.

A warning becomes an error in a file where it makes ordinary text fail.
"""

from typing import Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "note"]


class Rule(NamedTuple):
    severity: Severity
    consequence: str
    fix: str = ""  # empty where each problem brings its own, or nothing needs mending


def _stops_loading(fix: str = "") -> Rule:
    return Rule("error", "The file does not load.", fix)


_TEST_BOTH = (
    "Require tokenizers<0.24, or compare: `tokparity run FILE --target tokenizers==latest`."
)

RULES: dict[str, Rule] = {
    # The file
    "not-text": _stops_loading(),
    "empty-file": _stops_loading(),
    "lfs-pointer": _stops_loading(),
    "html-page": _stops_loading(),
    "other-file": _stops_loading(),
    "cut-off": _stops_loading(),
    "bad-json": _stops_loading(),
    "repeated-key": Rule(
        "warning",
        "Only the last value counts, so an earlier token's id is lost.",
        "Keep one of them. If the file was copied from a web page, download the raw file.",
    ),
    # Its structure
    "missing-field": _stops_loading("Add the field."),
    "bad-value": _stops_loading("Correct the value."),
    "unknown-key": _stops_loading("Remove the key."),
    "unknown-type": _stops_loading(),
    "bad-merge": _stops_loading("Remove the merge, or add the token that it needs."),
    "refused": _stops_loading(),
    "misread-type": Rule(
        "warning",
        "0.23.3 goes by the fields that it finds, without a word. Others go by `type`, or refuse.",
        "Give the component its `type`, and exactly that type's fields.",
    ),
    "ignored-key": Rule("note", "It has no effect.", "Remove the key, or correct its spelling."),
    # The model
    "unk-missing": Rule("warning", "Encoding fails on text that the vocabulary does not cover."),
    "drops-unknown": Rule(
        "warning", "Unknown characters vanish without a trace, and merges reach across the gap."
    ),
    "byte-tokens-missing": Rule(
        "warning",
        "A character outside the vocabulary does not fall back to bytes, and cannot be decoded.",
        "Add the tokens <0x00> to <0xFF> to the vocabulary, or set byte_fallback to false.",
    ),
    "shared-id": Rule(
        "warning",
        "A model cannot tell the tokens apart, and the id decodes as only one of them.",
        "Number the vocabulary from 0 without gaps or repeats, and the added tokens after it.",
    ),
    "id-gaps": Rule(
        "warning",
        "An embedding table of the vocabulary's size is too small for the highest ids.",
        "Number the vocabulary from 0 without gaps, or size the table by the highest id.",
    ),
    "huge-id": Rule(
        "warning",
        "Saving in 0.23.3, and loading a BPE model in 1.0, take memory for every id up to it.",
        "Number the vocabulary from 0 without gaps.",
    ),
    "repeated-entry": Rule("warning", "Only the last one counts.", "Keep one of them."),
    "merge-holds-space": Rule(
        "note",
        'A tool that writes merges as "left right" strings, or to merges.txt, breaks this file.',
        "Keep the merges as pairs.",
    ),
    "dropout": Rule(
        "warning",
        "Merges are skipped at random, so the same text gets other ids from call to call.",
        "Set dropout to null, except for training.",
    ),
    "no-pre-tokenizer": Rule(
        "warning",
        "The whole text is looked up as one word.",
        'Add a pre_tokenizer, such as {"type": "Whitespace"}.',
    ),
    # Added tokens
    "added-id-ignored": Rule(
        "warning",
        "The written id is ignored: an added token takes its id in the vocabulary, or else is "
        "numbered on from the vocabulary's size.",
        "Put the token in the model's vocabulary with the id that it should have.",
    ),
    "added-empty": Rule("warning", "It is skipped, and takes no id.", "Remove the token."),
    "added-vanishes": Rule(
        "warning",
        "0.23.3 finds it between any two characters: text is split to bits, or encoding panics "
        "or hangs until memory runs out.",
        "Set its `normalized` to false.",
    ),
    "added-same-form": Rule(
        "warning",
        "Only one of them can ever match, and 0.23.3 picks it at random on each load.",
        "Remove one of them, or set its `normalized` to false.",
    ),
    "special-normalized": Rule(
        "warning",
        "It is found in text only in that form. Decoding skips it in 1.0, but not in 0.23.3.",
        "Set its `normalized` to false.",
    ),
    "special-is-text": Rule(
        "warning",
        "Decoding skips special tokens by default, so it deletes this from ordinary text.",
        "Set its `special` to false.",
    ),
    "added-strip-clash": Rule(
        "warning",
        "Both claim the same whitespace. 0.23.3 emits both or panics; 1.0 emits only the first.",
        "Set `rstrip` to false, or remove the whitespace token.",
    ),
    "added-byte-mapped": Rule(
        "warning",
        "0.23.3's ByteLevel decoder takes its characters for bytes and garbles it; 1.0 does not.",
        "Avoid Latin letters with accents in a byte-level tokenizer's added tokens.",
    ),
    # The post-processor, truncation and padding
    "template-undefined": Rule(
        "warning", "Encoding panics.", "Define the token in the template's `special_tokens`."
    ),
    "template-sequences": Rule(
        "warning",
        "Text is left out of the encoding, or encoding panics.",
        "Use A in `single`, and both A and B in `pair`.",
    ),
    "template-chained": Rule(
        "warning",
        "It takes each item of the first template for a text of its own, and panics at three.",
        "Join the two into one template.",
    ),
    "template-lengths": Rule(
        "warning",
        "An encoding's `tokens` no longer line up with its `ids`.",
        "Give the entry as many tokens as ids.",
    ),
    "id-mismatch": Rule(
        "warning",
        "The id is used as written, so a model and the decoder see another token than is named.",
        "Write the token's real id, adding the token to the vocabulary if it is not there.",
    ),
    "truncates": Rule(
        "note",
        "Longer text loses tokens without a warning, for every user of the file.",
        "To leave the choice to the caller, set truncation to null.",
    ),
    "truncation-no-room": Rule(
        "warning",
        "No text fits: only special tokens are left, or 0.23.3 does not truncate at all.",
        "Raise max_length.",
    ),
    "truncation-stride": Rule(
        "warning", "0.23.3 panics when it has to truncate.", "Lower the stride."
    ),
    "truncation-strategy": Rule(
        "warning",
        "Encoding fails when the text that is too long is not the one that may be cut.",
        'Set the strategy to "LongestFirst".',
    ),
    "padding-huge": Rule(
        "warning",
        "Every encoding takes that much memory, or aborts the process.",
        'Lower it, or pad to "BatchLongest".',
    ),
    # Normalizers, pre-tokenizers and decoders
    "broken-alignment": Rule(
        "warning",
        "0.23.3 loses track of offsets there, and a later step may panic or double the text.",
        "Use Prepend with a non-empty text to add a prefix, and patterns that match something.",
    ),
    "regex-backtracks": Rule(
        "warning",
        "Matching takes exponential time on some text, until encoding panics or hangs.",
        "Remove the inner repetition, or make it possessive: (a++)+.",
    ),
    "zero-length": Rule("warning", "Encoding panics.", "Set the length to 1 or more."),
    "legacy-metaspace": Rule(
        "note",
        "tokenizers still reads it, but saves `prepend_scheme` in its place.",
        'Write "prepend_scheme": "always" (or "never") and "split": true.',
    ),
    "no-decoder": Rule("note", "Decoding joins the tokens with spaces."),
    "markers-not-decoded": Rule("warning", "Decoded text keeps the model's internal markers."),
    "decoder-panics": Rule(
        "warning",
        "Decoding panics on a token that has nothing left to strip.",
        "Set `stop` to 0, and strip the end with a Replace decoder.",
    ),
    "encode-fails": Rule("warning", "Some text cannot be encoded."),
    # tokenizers 1.0, on a file of format 1.0
    "v1-refuses": Rule(
        "warning",
        "tokenizers 1.0, which a bare `pip install tokenizers` gives, does not load the file.",
        "Change that, or require tokenizers<0.24.",
    ),
    "v1-ids": Rule("warning", "tokenizers 1.0 can give other ids than 0.23.3.", _TEST_BOTH),
    "v1-text": Rule("warning", "tokenizers 1.0 can decode to other text than 0.23.3.", _TEST_BOTH),
    "v1-regex": Rule(
        "warning",
        "tokenizers 1.0 reads this construct differently, so the pattern can match other text.",
        "Spell the pattern without it.",
    ),
    "v1-unicode": Rule("note", "Rare characters can get other ids in 1.0.", _TEST_BOTH),
    "v1-vocab-size": Rule("note", "tokenizers 1.0 reports a larger vocabulary than 0.23.3."),
}
