"""The plan of a search: which units of work, in which order.

Sources and files take turns, so that a run of any length has some of each. Units begin small, so
that a common fault shows at once. Listing a unit is cheap; its work is done in `batches()`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count, islice, starmap
from random import Random
from string import ascii_lowercase

from msgspec.structs import replace as with_fields

from tokparity.core.batch import Batch, Format, Source, Subject, Unit
from tokparity.core.protocol import Request
from tokparity.format.content import added_tokens, parse, regex_of, steps
from tokparity.generate.pipeline import TEXT_STAGES
from tokparity.generate.requests import draw_requests
from tokparity.generate.sweeps.plan import (
    file_sweeps,
    in_turn,
    quick_probe_sweeps,
    slow_probe_sweeps,
)
from tokparity.generate.sweeps.settings import SettingSweep
from tokparity.generate.sweeps.thresholds import threshold_probes, thresholds_through
from tokparity.generate.sweeps.vocabulary import around_tokens
from tokparity.generate.text.awkward import EVERY_FRAGMENT
from tokparity.generate.text.hints import Hints, hints_of
from tokparity.generate.text.long_texts import SIZES
from tokparity.generate.text.well_known import PATTERNS
from tokparity.generate.unit import OneBatch, encodings
from tokparity.spec.published import Profile

_REQUESTS_A_FILE = 100
_REQUESTS_A_MUTANT = 12
_REQUESTS_A_GLANCE = 80
_FIRST_REQUESTS = 240
_FIRST_TEXTS = (
    *(fragment for fragment in EVERY_FRAGMENT if len(fragment) == 1),
    *(letter * 101 for letter in ascii_lowercase),
)
# Too little room for the special tokens, just enough, and a little more.
_FIRST_CUTS = [Request("encode", text="a b c", truncation={"max_length": n}) for n in range(4)]
_MOST_FLAGGED_TOKENS = 20
_FILES_A_UNIT = 36
_UNITS_A_ROUND = 17
_FILES_BEFORE_SEQUENCES, _FILES_A_SEQUENCE = 7, 3  # in a unit, so the first small ones have none
_CHARACTERS_A_SEQUENCE = 150_000  # of a file, for each unit between two. One costs several loads
_LONGEST_FOR_ANY_REGEX = 128  # a generated pattern may take cubic time


@dataclass(frozen=True)
class Generated:
    """New tokenizer files, a batch for each. A third are odd or broken copies of the others."""

    seed: str
    format: Format
    files: int
    source: Source = "generated"
    has_sequences: bool = True
    profile: Profile = "all"

    def batches(self) -> Iterator[Batch]:
        from tokparity.generate.drawing import collect
        from tokparity.generate.sequences import on_a_copy, sequences_for
        from tokparity.generate.strategies.files import generated_files, mutant_of

        rng, mutants = Random(self.seed), self.files // 3
        files = collect(generated_files(self.format, self.profile), self.files - mutants, rng)
        all_hints = [Hints.of(file.document) for file in files]
        chosen = all_hints[_FILES_BEFORE_SEQUENCES::_FILES_A_SEQUENCE] * self.has_sequences
        sequences = dict(zip(map(id, chosen), sequences_for(chosen, rng), strict=True))
        for number, (file, hints) in enumerate(zip(files, all_hints, strict=True)):
            regexes = {regex_of(step) for step in steps(file.document, *TEXT_STAGES)}
            longest = SIZES[-1] if regexes <= {None, *PATTERNS} else _LONGEST_FOR_ANY_REGEX
            requests = draw_requests(hints, rng, _REQUESTS_A_FILE, file.fragments, longest)
            sequence = sequences.get(id(hints), [])
            if chosen and not sequence:
                sequence = on_a_copy(requests, number)
            yield Batch(Subject("generated", file.text, self.format), requests + sequence)
            if number < mutants:
                mutant = Subject("generated", mutant_of(file.document, rng), self.format)
                yield Batch(mutant, requests[:_REQUESTS_A_MUTANT])


def suggested(seed: str, count: int, tokenizer: str) -> list[Request]:
    hints = hints_of(tokenizer)
    size = count if hints.ids else 10  # without a vocabulary it will be refused
    return draw_requests(hints, Random(seed), size)


def search_units(
    subjects: Sequence[Callable[[], Subject]],
    seed: int,
    *,
    generate: Format | None,
    examples: int | None,
    profile: Profile = "all",
) -> Iterator[Unit]:
    """The search, which is endless or has `examples` batches. It generates files if asked to."""
    visits = _visits(subjects, seed, is_all=not generate)
    units = visits
    if generate:
        generated = _generated(seed, generate, profile)
        quick, slow = quick_probe_sweeps(generate, seed), slow_probe_sweeps(generate, seed)
        # Generated files get over half of the time, and more once the quick sweeps are done.
        units = in_turn([generated, *[visits, *[quick] * 4] * 3, slow])
        units = _mixed(units, threshold_probes(generate), _UNITS_A_ROUND * 3, _UNITS_A_ROUND // 2)
    if examples is not None:
        return _limited(units, examples)
    return chain(_glances(subjects if generate else [], seed), units)


def first_units(subjects: Sequence[Callable[[], Subject]], seed: int) -> Iterator[Unit]:
    """A first look at each file, so that no budget can end before one is reached."""
    for number, subject in enumerate(subjects):
        yield OneBatch(subject, partial(_first_requests, f"{seed} {number} first"), "drawn")


def _first_requests(seed: str, tokenizer: str) -> list[Request]:
    """Drawn requests, and what chance may not draw in time: each awkward character, a long run of
    each letter, the shortest cuts, and a space beside the one token in a hundred that strips it."""
    flagged = [
        token["content"]
        for token in added_tokens(parse(tokenizer))
        if any(map(token.get, ("lstrip", "rstrip", "single_word")))
    ]
    around = around_tokens(flagged[:_MOST_FLAGGED_TOKENS], tokenizer)
    hints = hints_of(tokenizer)
    fixed = [*encodings(_FIRST_TEXTS), *_FIRST_CUTS, *_among_threads(hints)] if hints.ids else []
    return [*suggested(seed, _FIRST_REQUESTS, tokenizer), *fixed, *around]


def _among_threads(hints: Hints) -> list[Request]:
    """They may mix up their inputs, or their arguments."""
    ids = (*islice(reversed(hints.ids.values()), 2), *hints.added_ids[:2])
    encode, decode = Request("encode", text="the cat"), Request("decode", ids=ids)
    return [
        with_fields(own, meanwhile=(other,))
        for own, other in (
            (encode, with_fields(encode, text="a dog ran")),
            (encode, with_fields(encode, add_special_tokens=False)),
            (decode, with_fields(decode, ids=ids[1:])),
            (decode, with_fields(decode, skip_special_tokens=False)),
        )
    ]


def sweep_units(
    subjects: Sequence[Callable[[], Subject]], *, generate: Format | None
) -> Iterator[Unit]:
    """Every sweep to its end, a file at a time."""
    for subject in subjects:
        yield from file_sweeps(subject, len(subject().text), 0)
        yield from () if generate else thresholds_through(subject)
    if generate:
        yield from threshold_probes(generate)
        yield from quick_probe_sweeps(generate, 0)
        yield from slow_probe_sweeps(generate, 0)


def _glances(subjects: Sequence[Callable[[], Subject]], seed: int) -> Iterator[Unit]:
    """A few requests on each fixture. For their cost, nothing finds more."""
    for number, subject in enumerate(subjects):
        requests = partial(suggested, f"{seed} {number} glance", _REQUESTS_A_GLANCE)
        yield OneBatch(subject, requests, "drawn")


def _visits(subjects: Sequence[Callable[[], Subject]], seed: int, is_all: bool) -> Iterator[Unit]:
    """Each file in turn, for a few units. If they are all that is searched, they are swept more."""

    def visits(number: int, subject: Callable[[], Subject]) -> Iterator[Iterator[Unit]]:
        size = len(subject().text)
        drawn = _drawn(f"{seed} {number}", subject, size)
        swept = file_sweeps(subject, size, seed)
        units = in_turn([drawn, swept, swept if is_all else drawn])
        if is_all:
            units = _mixed(units, thresholds_through(subject), 6, 2)
        while True:  # a large file takes long to load, so it gets a longer stay
            yield islice(units, 3 + min(size // 1_000_000, 6))

    return chain.from_iterable(in_turn(starmap(visits, enumerate(subjects))))


def _drawn(seed: str, subject: Callable[[], Subject], size: int) -> Iterator[Unit]:
    most = min(240 + size // 1000, 1200)
    for turn in count(1):
        has_sequence = turn % (2 + size // _CHARACTERS_A_SEQUENCE) == 0
        requests = partial(_drawn_requests, f"{seed} {turn}", min(most, 120 * turn), has_sequence)
        yield OneBatch(subject, requests, "drawn")


def _drawn_requests(seed: str, count: int, has_sequence: bool, tokenizer: str) -> list[Request]:
    from tokparity.generate.sequences import sequences_for

    hints = hints_of(tokenizer)
    (sequence,) = sequences_for([hints], Random(seed)) if has_sequence and hints.ids else ([],)
    return suggested(seed, count, tokenizer) + sequence + _among_threads(hints) * bool(sequence)


def _mixed(units: Iterator[Unit], rare: Iterable[Unit], first: int, apart: int) -> Iterator[Unit]:
    """The rare ones come after so many, so that they do not hold up a common fault."""
    yield from islice(units, first)
    for unit in rare:
        yield unit
        yield from islice(units, apart)
    yield from units


def _generated(seed: int, format: Format, profile: Profile) -> Iterator[Unit]:
    for turn in count():
        yield Generated(f"{seed} {turn}", format, min(_FILES_A_UNIT, 6 + 3 * turn), profile=profile)


def _limited(units: Iterator[Unit], examples: int) -> Iterator[Unit]:
    while examples > 0 and (unit := next(units, None)):
        if isinstance(unit, Generated | SettingSweep):
            unit = replace(unit, files=min(unit.files, examples))
            examples -= unit.files
        else:
            examples -= 1
        yield unit
