"""Long runs, words and documents, a little under and over the sizes of buffers and limits.

A size is tried with odds inverse to it, so each size gets the same small share of the time.
"""

from collections.abc import Callable, Iterator

from tokparity.generate.text import awkward, prose
from tokparity.generate.text.composer import Composer

SIZES = (
    50,
    64,
    100,
    128,
    200,
    256,
    512,
    1000,
    1024,
    2048,
    4096,
    8192,
    10_000,
    16_384,
    32_768,
    65_536,
)
_FILLERS = ("abc ", "a", "the cat ", "aaaaaaaaaaaaaaa ")
_FRAGILE = ("e\u0301", "\u1112\u1161", "😀", "\r\n", "   ", "'s", "123")
_CHARACTERS_A_SIZE = 0.3  # for each short request that is made


def long_texts(composer: Composer, requests: int, longest: int) -> Iterator[str]:
    """Those that go with so many short requests."""
    limit = composer.hints.word_limit
    if limit and limit <= longest:
        yield from _at_word_limit(composer, limit)
    for size in SIZES:
        expected = _CHARACTERS_A_SIZE * requests / size if size <= longest else 0
        for _ in range(int(expected + composer.rng.random())):
            excess = composer.pick((-1, 0, 1, 1, 2, 3, size // 8, size // 3))
            yield composer.pick(_SHAPES)(composer, size + excess)


def _at_word_limit(composer: Composer, limit: int) -> Iterator[str]:
    letters = [letter for letter in "".join(composer.palette) if letter.isalpha()] or ["a"]
    yield composer.pick(letters) * (limit + composer.pick((0, 1)))
    yield composer.row(letters, limit + composer.pick((-1, 0, 0, 1)))


def filled(unit: str, size: int) -> str:
    unit = unit or "a"
    return (unit * (size // len(unit) + 1))[:size]


def _run(composer: Composer, size: int) -> str:
    units = composer.pick((composer.palette, composer.palette, "aa  \n1-", awkward.MARKS[:4]))
    return composer.mixture((0, 1)) + filled(composer.pick(units), size) + composer.mixture((0, 1))


def _word(composer: Composer, size: int) -> str:
    """Nothing in it for a pre-tokenizer to split at, so the model gets it whole."""
    letters = [part for part in composer.palette if part.isalpha()] or ["a", "b"]
    return filled(composer.row(letters, min(size, 200)), size)


def _words(composer: Composer, size: int) -> str:
    return filled(" ".join(composer.text() for _ in range(min(size // 8, 40))), size)


def _new_words(composer: Composer, size: int) -> str:
    """Few come twice, so that a cache of words fills up."""
    return composer.row([*"".join(composer.palette)[:20], *"abcde     "], size)


def _document(composer: Composer, size: int) -> str:
    passages = composer.rng.choices(prose.PASSAGES, k=size // 50 + 1)
    return filled(composer.pick(("\n", "\n\n", " ", "\r\n")).join(passages), size)


def late(composer: Composer, size: int) -> str:
    """Plain ASCII, and only then all that the file has to decide on."""
    awkward_tail = [composer.pick(kind) for kind in composer.kinds[:12] for _ in range(3)]
    tail = [*awkward_tail, *(composer.text() for _ in range(min(size // 32, 12)))]
    return filled(composer.pick(_FILLERS), size) + "".join(tail[-size // 8 :])


def straddling(composer: Composer, size: int) -> str:
    """Something that must stay whole, lying across the size in bytes and in characters alike."""
    edge = min(SIZES, key=lambda edge: abs(edge - size))
    fragile = (composer.added, composer.pick(composer.kinds), composer.palette, _FRAGILE)
    wholes = [text for text in composer.pick(fragile) if len(text.encode()) > 1] or _FRAGILE
    lead = filled(composer.pick(_FILLERS), edge - 1)
    return lead + composer.pick(wholes) * 2 + composer.text()


_SHAPES: tuple[Callable[[Composer, int], str], ...] = (
    *(_run, _run, _word, _word, _words, _new_words, _document, late, straddling),
)
