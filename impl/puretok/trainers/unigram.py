"""UnigramTrainer. Ids go to the unknown token, the special tokens, then the pieces by score."""

from collections import Counter

from puretok.errors import PuretokError
from puretok.models import Unigram
from puretok.schema.kinds import NUMBER, SIZE, TEXT, Nullable
from puretok.schema.record import option
from puretok.trainers.base import ALPHABET, Trainer
from puretok.trainers.pieces import Estimate, Scores, seed_scores

_SURPLUS = 1.1  # Pruning stops this far above `vocab_size`. Then the last pieces go.
_UNUSED_STEP = 0.0001


class UnigramTrainer(Trainer):
    vocab_size: int = option(SIZE, default=8_000)
    initial_alphabet: list[str] = option(ALPHABET, default=())
    shrinking_factor: float = option(NUMBER, default=0.75)
    unk_token: str | None = option(Nullable(TEXT), default=None)
    max_piece_length: int = option(SIZE, default=16)
    n_sub_iterations: int = option(SIZE, default=2)
    seed_size: int = option(SIZE, default=1_000_000)

    __init__ = Trainer.__init__

    def _fit(self, model: Unigram, words: Counter[str]) -> None:
        alphabet = sorted({*"".join(words), *self.initial_alphabet})
        if len(alphabet) > self.vocab_size:
            raise PuretokError(
                f"the alphabet has {len(alphabet):,} characters; raise `vocab_size` to hold them"
            )
        specials = [token.content for token in self.special_tokens]
        if self.unk_token is not None and self.unk_token not in specials:
            specials.insert(0, self.unk_token)
        scores = _chosen(self._learn(words), alphabet, self.vocab_size - len(specials))
        pieces = sorted(scores.items(), key=lambda scored: (-scored[1], scored[0]))
        model._unk_id, model._byte_fallback = None, False
        model._vocab = (*[(token, 0.0) for token in specials], *pieces)
        model._unk_id = None if self.unk_token is None else specials.index(self.unk_token)

    def _learn(self, words: Counter[str]) -> Scores:
        estimate = Estimate(words, seed_scores(words, self.max_piece_length, self.seed_size))
        wanted, before = int(self.vocab_size * _SURPLUS), None
        with self._progress().stage("EM training", None) as advance:
            while True:
                for _ in range(self.n_sub_iterations):
                    estimate.refine()
                    advance(1)
                size = len(estimate.scores) + 1  # These sizes count an unknown piece.
                if size <= wanted or size == before:
                    return estimate.scores
                estimate.prune(max(wanted, int(size * self.shrinking_factor)) - 1)
                before = size


def _chosen(scores: Scores, alphabet: list[str], size: int) -> Scores:
    """The alphabet, and the first other pieces. Unused characters score about the lowest."""
    lowest = min(scores.values(), default=0.0)
    unused = [character for character in alphabet if character not in scores]
    scores = scores | {character: lowest + at * _UNUSED_STEP for at, character in enumerate(unused)}
    longer = [piece for piece in scores if len(piece) > 1]
    room = size - len(alphabet)  # Quirk: without room for any piece, all are kept.
    return {piece: scores[piece] for piece in alphabet + (longer[:room] if room > 0 else longer)}
