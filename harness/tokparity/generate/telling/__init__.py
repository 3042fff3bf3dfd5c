"""The most telling requests about one file, in order, for cases that are kept and read.

A search can afford a million long requests. A case file cannot, so these are few and short, and
each says what it is about. Topics take turns, and each starts with its best, so any start of the
list has some of each. Nothing here depends on Hypothesis, whose draws change with its version.
"""

from collections.abc import Iterator
from itertools import islice

from tokparity.generate.sweeps.plan import in_turn
from tokparity.generate.telling import calls, decoding, sizes, texts
from tokparity.generate.telling.topic import Told
from tokparity.generate.text.hints import hints_of

_BEFORE_LARGE, _BETWEEN_LARGE = 500, 40  # requests. A large one takes the room of hundreds


def telling_requests(tokenizer: str) -> Iterator[Told]:
    """Endless, and the same for the same file. Some come twice."""
    hints = hints_of(tokenizer)
    characters = texts.characters(hints)
    usual = in_turn(
        [
            texts.scripts(),
            texts.added_tokens(tokenizer),
            texts.white_space(hints),
            texts.patterns(tokenizer),
            characters,
            decoding.decodings(hints),
            sizes.lengths(tokenizer),
            calls.arguments(hints),
            texts.vocabulary(hints),
            characters,
            calls.edits(hints),
            calls.drawn(hints),
        ]
    )
    yield from islice(usual, _BEFORE_LARGE)
    for large in sizes.thresholds(tokenizer):
        yield large
        yield from islice(usual, _BETWEEN_LARGE)
    yield from usual
