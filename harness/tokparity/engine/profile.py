"""`--profile published`: the search without what no published model uses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tokparity.core.batch import MADE_UP, Batch, Source, Unit
from tokparity.spec.published import is_published, is_published_call


@dataclass(frozen=True)
class OnlyPublished:
    unit: Unit

    @property
    def source(self) -> Source:
        return self.unit.source

    def batches(self) -> Iterator[Batch]:
        for batch in self.unit.batches():
            if batch.subject.name not in MADE_UP or is_published(batch.subject.text):
                yield replace(batch, requests=list(filter(is_published_call, batch.requests)))
