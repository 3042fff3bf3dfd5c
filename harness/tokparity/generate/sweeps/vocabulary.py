"""Every entry and id of one file, and all short strings over an alphabet that tells on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from tokparity.core.batch import Batch, Source, Subject
from tokparity.core.protocol import Request
from tokparity.generate.sweeps.characters import Part
from tokparity.generate.text.material import Material, material_of

_IDS_A_DECODE = 16
_AROUND_ADDED = ("{0}", "a{0}a", "a {0} a", "  {0}\n\n", "{0}{0}")
_ALPHABET = ("a", " ", "\n", "1", "'s", ".", "A", "\t", "é", "\u0301")
_LONGEST = 4


@dataclass(frozen=True)
class VocabularySweep:
    subject: Callable[[], Subject]
    part: Part
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        subject = self.subject()
        material = material_of(subject.text)
        requests = [*self._added(material), *self._entries(material), *self._ids(material)]
        if self.part.index == self.part.count - 1:
            requests += [*_bytes(material), *_whole_file(requests)]
        yield Batch(subject, requests)

    def _added(self, material: Material) -> Iterator[Request]:
        for token in material.added[self.part.items]:
            yield Request("token_to_id", text=token)
            yield from (Request("encode", text=around.format(token)) for around in _AROUND_ADDED)
        for id in material.added_ids[self.part.items]:
            yield Request("id_to_token", ids=(id,))
            yield Request("decode", ids=(id,))
            yield Request("decode", ids=(id,), skip_special_tokens=False)

    def _entries(self, material: Material) -> Iterator[Request]:
        for token in material.tokens[self.part.items]:
            text = material.text_of(token)
            is_inner = material.affixes[0] and token.startswith(material.affixes[0])
            yield Request("encode", text=f"a{text}" if is_inner else text or token)

    def _ids(self, material: Material) -> Iterator[Request]:
        ids = [material.ids[token] for token in material.tokens[self.part.items]]
        for start in range(0, len(ids), _IDS_A_DECODE):
            yield Request("decode", ids=tuple(ids[start : start + _IDS_A_DECODE]))


def _bytes(material: Material) -> Iterator[Request]:
    """Every byte that UTF-8 uses, inside a whole character: alone, most decode to U+FFFD."""
    codes = (*range(0x100), *range(0x100, 0x1000, 0x40), *range(0x1000, 0x10000, 0x1000))
    for code in (*codes, *range(0x10000, 0x110000, 0x30000)):
        if ids := material.ids_of_bytes(chr(code).encode()):
            yield Request("decode", ids=tuple(ids))


def _whole_file(asked: list[Request]) -> Iterator[Request]:
    for with_added_tokens in (True, False):
        yield Request("vocab_size", with_added_tokens=with_added_tokens)
        yield Request("vocab", with_added_tokens=with_added_tokens)
    yield Request("save")
    for request in asked[:: len(asked) // 50 + 1]:
        yield Request(request.op, text=request.text, ids=request.ids, reloaded=True)


@dataclass(frozen=True)
class ShortStringSweep:
    subject: Callable[[], Subject]
    part: Part
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        subject = self.subject()
        material = material_of(subject.text)
        own = [*material.added[-1:], *sorted(material.space_markers)[:1]]
        alphabet = [*own, *_ALPHABET][: len(_ALPHABET) + 1]
        rows = [row for length in range(_LONGEST + 1) for row in product(alphabet, repeat=length)]
        yield Batch(subject, [Request("encode", text="".join(r)) for r in rows[self.part.items]])
