"""Every entry and id of one file, and all short strings over an alphabet chosen for it."""

from collections.abc import Iterator, Sequence
from itertools import product

from tokparity.core.protocol import Request
from tokparity.generate.text.hints import Hints, hints_of
from tokparity.generate.unit import encodings

_IDS_A_DECODE = 16
_AROUND_ADDED = ("{0}", "a{0}a", "a {0} a", "  {0}\n\n", "{0}{0}")
_ALPHABET = ("a", " ", "\n", "1", "'s", ".", "A", "\t", "é", "\u0301")
_LONGEST = 4


def every_entry(part: slice, tokenizer: str) -> list[Request]:
    hints = hints_of(tokenizer)
    requests = [*_added(hints, part), *_entries(hints, hints.tokens[part])]
    if part.start == part.step - 1:  # the last part
        requests += [*every_byte(hints), *_whole_file(requests)]
    return requests


def around_tokens(tokens: Sequence[str], tokenizer: str) -> list[Request]:
    """Those of these tokens that the file has, each alone and among other text."""
    hints = hints_of(tokenizer)
    added = [token for token in tokens if token in hints.added]
    entries = _entries(hints, [token for token in tokens if token in hints.ids])
    return [*encodings(a.format(token) for token in added for a in _AROUND_ADDED), *entries]


def _added(hints: Hints, part: slice) -> Iterator[Request]:
    for token in hints.added[part]:
        yield Request("token_to_id", text=token)
        yield from encodings(around.format(token) for around in _AROUND_ADDED)
    for id in hints.added_ids[part]:
        yield Request("id_to_token", ids=(id,))
        yield Request("decode", ids=(id,))
        yield Request("decode", ids=(id,), skip_special_tokens=False)


def _entries(hints: Hints, tokens: list[str]) -> Iterator[Request]:
    for token in tokens:
        text = hints.text_of(token)
        is_inner = hints.affixes[0] and token.startswith(hints.affixes[0])
        yield Request("encode", text=f"a{text}" if is_inner else text or token)
    ids = [hints.ids[token] for token in tokens]
    for start in range(0, len(ids), _IDS_A_DECODE):
        yield Request("decode", ids=tuple(ids[start : start + _IDS_A_DECODE]))


def every_byte(hints: Hints) -> Iterator[Request]:
    """Every byte that UTF-8 uses, inside a whole character: alone, most decode to U+FFFD."""
    codes = (*range(0x100), *range(0x100, 0x1000, 0x40), *range(0x1000, 0x10000, 0x1000))
    for code in (*codes, *range(0x10000, 0x110000, 0x30000)):
        if ids := hints.ids_of_bytes(chr(code).encode()):
            yield Request("decode", ids=tuple(ids))


def _whole_file(asked: list[Request]) -> Iterator[Request]:
    for with_added_tokens in (True, False):
        yield Request("vocab_size", with_added_tokens=with_added_tokens)
        yield Request("vocab", with_added_tokens=with_added_tokens)
    yield Request("added_tokens")
    yield Request("save")
    for request in asked[:: len(asked) // 50 + 1]:
        yield Request(request.op, text=request.text, ids=request.ids, reloaded=True)


def short_strings(part: slice, tokenizer: str) -> list[Request]:
    hints = hints_of(tokenizer)
    own = [*hints.added[-1:], *sorted(hints.space_markers)[:1]]
    alphabet = [*own, *_ALPHABET][: len(_ALPHABET) + 1]
    rows = [row for length in range(_LONGEST + 1) for row in product(alphabet, repeat=length)]
    return encodings(map("".join, rows[part]))
