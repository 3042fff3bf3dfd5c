"""What a file does far into a text, where chunks end and quick checks have stopped looking."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from tokparity.core.batch import Batch, Source, Subject
from tokparity.core.protocol import Request
from tokparity.generate.text.composer import Composer
from tokparity.generate.text.long_texts import late, straddling
from tokparity.generate.text.material import material_of

# A chunk of any smaller power of two also ends at these.
DEPTHS = (4096, 16_384, 65_536)


@dataclass(frozen=True)
class LengthSweep:
    subject: Callable[[], Subject]
    depth: int
    seed: int
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        subject = self.subject()
        composer = Composer(material_of(subject.text), Random(self.seed + self.depth))
        texts = late(composer, self.depth + 10), straddling(composer, self.depth)
        yield Batch(subject, [Request("encode", text=text) for text in texts])
