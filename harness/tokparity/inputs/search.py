"""The plan of a search: which units of work, in which order.

Sources and files take turns, so that a run of any length has some of each. Units begin small, so
that a common fault shows at once. Listing a unit is cheap; its work is done in `batches()`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from random import Random

from tokparity.inputs.batch import Batch, Format, Source, Subject, Unit
from tokparity.inputs.pipeline import all_steps, regex_of
from tokparity.inputs.requests import draw_requests
from tokparity.inputs.sweeps.plan import file_sweeps, in_turn, probe_sweeps
from tokparity.inputs.text.long_texts import SIZES
from tokparity.inputs.text.material import Material, material_of
from tokparity.inputs.text.well_known import PATTERNS

_REQUESTS_A_FILE = 100
_REQUESTS_A_MUTANT = 12
_FILES_A_UNIT = 36
_LONGEST_FOR_ANY_REGEX = 128  # a generated pattern may take cubic time


@dataclass(frozen=True)
class Generated:
    """New tokenizer files, a batch for each. A third are odd or broken copies of the others."""

    seed: str
    format: Format
    files: int
    source: Source = "generated"

    def batches(self) -> Iterator[Batch]:
        from tokparity.inputs.drawing import collect
        from tokparity.inputs.strategies.files import generated_files, mutant_of

        rng, mutants = Random(self.seed), self.files // 3
        files = collect(generated_files(self.format), self.files - mutants, rng)
        for number, file in enumerate(files):
            regexes = {regex_of(step) for step in all_steps(file.document)}
            longest = SIZES[-1] if regexes <= {None, *PATTERNS} else _LONGEST_FOR_ANY_REGEX
            material = Material.of(file.document)
            requests = draw_requests(material, rng, _REQUESTS_A_FILE, file.fragments, longest)
            yield Batch(Subject("generated", file.text, self.format), requests)
            if number < mutants:
                mutant = Subject("generated", mutant_of(file.document, rng), self.format)
                yield Batch(mutant, requests[:_REQUESTS_A_MUTANT])


@dataclass(frozen=True)
class Drawn:
    """One batch of requests that a given file suggests."""

    seed: str
    subject: Callable[[], Subject]
    requests: int
    source: Source = "drawn"

    def batches(self) -> Iterator[Batch]:
        subject = self.subject()
        material = material_of(subject.text)
        size = self.requests if material.ids else 10  # without a vocabulary it will be refused
        yield Batch(subject, draw_requests(material, Random(self.seed), size))


def search_units(
    subjects: Sequence[Callable[[], Subject]],
    seed: int,
    *,
    generate: Format | None,
    examples: int | None,
) -> Iterator[Unit]:
    """The search, which is endless or has `examples` batches. It generates files if asked to."""
    size_of = cache(lambda index: len(subjects[index]().text))

    def drawn(index: int) -> Iterator[Unit]:
        # A large file takes long to load, and has more to ask about.
        most = min(600 + size_of(index) // 500, 4000)
        for turn in count():
            yield Drawn(f"{seed} {index} {turn}", subjects[index], min(most, 240 << min(turn, 5)))

    def swept(index: int) -> Iterator[Unit]:
        yield from file_sweeps(subjects[index], size_of(index), seed)

    drawing = in_turn(map(drawn, range(len(subjects))))
    sweeping = in_turn(map(swept, range(len(subjects))))
    streams = [drawing, sweeping]
    if generate:
        generating, probing = _generated(seed, generate), probe_sweeps(generate, seed)
        streams = [generating, drawing, probing, generating, sweeping, probing, generating, probing]
    return in_turn(streams) if examples is None else _limited(in_turn(streams), examples)


def sweep_units(
    subjects: Sequence[Callable[[], Subject]], *, generate: Format | None
) -> Iterator[Unit]:
    """Every sweep to its end, a file at a time."""
    for subject in subjects:
        yield from file_sweeps(subject, len(subject().text), 0)
    if generate:
        yield from probe_sweeps(generate, 0)


def _generated(seed: int, format: Format) -> Iterator[Unit]:
    for turn in count():
        yield Generated(f"{seed} {turn}", format, min(_FILES_A_UNIT, 6 + 3 * turn))


def _limited(units: Iterator[Unit], examples: int) -> Iterator[Unit]:
    while examples > 0 and (unit := next(units, None)):
        if isinstance(unit, Generated):
            unit = replace(unit, files=min(unit.files, examples))
        examples -= unit.files if isinstance(unit, Generated) else 1
        yield unit
