"""BPE: start from characters, and merge neighbours in the order of the list of merges."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from puretok.errors import FormatError
from puretok.files import FilePath, read_lines
from puretok.models.base import VOCABULARY, Model, Segmenter, dump_vocabulary, read_vocabulary
from puretok.models.merging import Merge, Merger, MergeTable
from puretok.rules import FORMAT_1, Rules
from puretok.schema.json_text import Json
from puretok.schema.keywords import lenient
from puretok.schema.kinds import (
    BOOLEAN,
    NUMBER,
    TEXT,
    Kind,
    ListOf,
    Nullable,
    Pair,
    are_pairs,
    quote,
    refuse,
)
from puretok.schema.numbers import Single
from puretok.schema.record import option


class _Probability(Kind[float]):
    def read(self, value: Json, rules: Rules) -> float:
        return self.accept(NUMBER.read(value, rules))

    def accept(self, value: Any) -> float:
        number = NUMBER.accept(value)
        if not (-1 < number < 2 and 0 <= Single.nearest(number) <= 1):
            refuse(number, "a number from 0 to 1")
        return Single.nearest(number)


class _Merges(ListOf[Merge]):
    """Either all pairs, or all strings with one space, among which `#version` lines are skipped."""

    def read(self, value: Json, rules: Rules) -> tuple[Merge, ...]:
        if isinstance(value, list) and set(map(type, value)) == {str}:
            merges = [tuple(line.split(" ")) for line in value if not line.startswith("#version")]
            if set(map(len, merges)) - {2}:
                line = " ".join(next(merge for merge in merges if len(merge) != 2))
                problem = f"expected two tokens with one space between, found {quote(line)}"
                raise FormatError(problem).within(value.index(line))
            return tuple(merges)
        if are_pairs(value, str, str):
            return tuple(map(tuple, value))
        return super().read(value, rules)

    def write(self, value: tuple[Merge, ...], rules: Rules) -> Json:
        """A merge that is repeated counts where it stands last."""
        return list(dict.fromkeys(reversed(value)))[::-1]


MERGES = _Merges(Pair(TEXT, TEXT, "a pair of tokens"))


class BPE(Model):
    dropout: float | None = option(Nullable(_Probability()), absent=None)
    unk_token: str | None = option(Nullable(TEXT), absent=None)
    continuing_subword_prefix: str | None = option(Nullable(TEXT), absent=None)
    end_of_word_suffix: str | None = option(Nullable(TEXT), absent=None)
    fuse_unk: bool = option(BOOLEAN, default=False, absent=False, null_is_absent=True)
    byte_fallback: bool = option(BOOLEAN, default=False, absent=False, null_is_absent=True)
    ignore_merges: bool = option(BOOLEAN, default=False, absent=False, null_is_absent=True)
    _vocab: dict[str, int] = option(VOCABULARY, default={})
    _merges: tuple[Merge, ...] = option(MERGES, default=())

    @lenient
    def __init__(
        self,
        vocab: Mapping[str, int] | str | None = None,
        merges: Iterable[Merge] | str | None = None,
        cache_capacity: int | None = None,  # Accepted and unused: see `limits.CACHE_SIZE`.
        dropout: float | None = None,
        unk_token: str | None = None,
        continuing_subword_prefix: str | None = None,
        end_of_word_suffix: str | None = None,
        fuse_unk: bool | None = None,
        byte_fallback: bool = False,
        ignore_merges: bool = False,
    ) -> None:
        if (vocab is None) != (merges is None):
            raise FormatError("give both `vocab` and `merges`, or neither")
        if isinstance(vocab, str) != isinstance(merges, str):
            raise FormatError("give paths for both `vocab` and `merges`, or for neither")
        if isinstance(vocab, str) and isinstance(merges, str):
            vocab, merges = self.read_file(vocab, merges)
        self._construct(
            vocab=vocab,
            merges=merges,
            dropout=dropout,
            unk_token=unk_token,
            continuing_subword_prefix=continuing_subword_prefix,
            end_of_word_suffix=end_of_word_suffix,
            fuse_unk=fuse_unk,
            byte_fallback=byte_fallback,
            ignore_merges=ignore_merges,
        )

    @staticmethod
    def read_file(vocab: FilePath, merges: FilePath) -> tuple[dict[str, int], list[Merge]]:
        """Read a `vocab.json` and a `merges.txt`."""
        return read_vocabulary(vocab), list(MERGES.read(read_lines(merges), FORMAT_1))

    @classmethod
    def from_file(cls, vocab: FilePath, merges: FilePath, **options: Any) -> Self:
        return cls(*cls.read_file(vocab, merges), **options)

    def _files(self) -> dict[str, str]:
        lines = [f"{left} {right}\n" for left, right in MERGES.write(self._merges, FORMAT_1)]
        merges = "".join(["#version: 0.2\n", *lines])
        return {"vocab.json": dump_vocabulary(self._vocab), "merges.txt": merges}

    def check(self) -> None:
        # Quirk: what a merge gives is settled here, and stays when the prefix is edited later.
        table = MergeTable(self._vocab, self._merges, self.continuing_subword_prefix or "")
        vars(self)["_table"] = table

    def compile(self, rules: Rules) -> Segmenter:
        return Merger(self, vars(self)["_table"])
