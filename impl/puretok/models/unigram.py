"""Unigram: of all ways to spell a word in pieces, the one whose scores have the highest sum.

A piece's id is its place in the list; a repeated piece counts where it stands last.
"""

from collections.abc import Iterable

from puretok.errors import FormatError
from puretok.models.base import Model, Segmenter
from puretok.models.lattice import BestPath, SampledPath
from puretok.rules import FORMAT_1, Rules
from puretok.schema.json_text import Json, dump
from puretok.schema.kinds import BOOLEAN, NUMBER, SIZE, TEXT, ListOf, Nullable, Pair, are_pairs
from puretok.schema.record import option

ScoredPiece = tuple[str, float]


class _ScoredPieces(ListOf[ScoredPiece]):
    def read(self, value: Json, rules: Rules) -> tuple[ScoredPiece, ...]:
        if are_pairs(value, str, float):
            return tuple(map(tuple, value))
        return super().read(value, rules)


class Unigram(Model):
    """`alpha` and `nbest_size` switch sampling on. They are not saved."""

    _unk_id: int | None = option(Nullable(SIZE), absent=None)
    _vocab: tuple[ScoredPiece, ...] = option(
        _ScoredPieces(Pair(TEXT, NUMBER, "a piece and its score"))
    )
    _byte_fallback: bool = option(BOOLEAN, absent=False)
    alpha: float | None = option(Nullable(NUMBER), absent=None, saved=False)
    nbest_size: int | None = option(Nullable(SIZE), absent=None, saved=False)

    def __init__(
        self,
        vocab: Iterable[ScoredPiece] | None = None,
        unk_id: int | None = None,
        byte_fallback: bool | None = None,
        alpha: float | None = None,
        nbest_size: int | None = None,
    ) -> None:
        if vocab is None:
            if unk_id is not None:
                raise FormatError("`unk_id` needs a `vocab`")
            vocab, unk_id = [("<unk>", 0.0)], 0
        self._construct(
            vocab=vocab,
            unk_id=unk_id,
            byte_fallback=byte_fallback or False,
            alpha=alpha,
            nbest_size=nbest_size,
        )

    def check(self) -> None:
        if self._unk_id is not None and self._unk_id >= len(self._vocab):
            problem = f"{self._unk_id} is no id in a vocabulary of {len(self._vocab)} pieces"
            raise FormatError(problem, ".unk_id")

    def _files(self) -> dict[str, str]:
        return {"unigram.json": dump(self.write(FORMAT_1), pretty=True)}

    def compile(self, rules: Rules) -> Segmenter:
        settings = self._vocab, self._unk_id, self._byte_fallback
        if self.alpha:
            return SampledPath(*settings, self.alpha, self.nbest_size)
        return BestPath(*settings)
