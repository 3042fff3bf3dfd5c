"""The usual unit of work: one batch about one file, made only when a job gets to it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from tokparity.core.batch import Batch, Source, Subject
from tokparity.core.protocol import Request


@dataclass(frozen=True)
class OneBatch:
    subject: Callable[[], Subject]
    requests: Callable[[str], Iterable[Request]]  # given the file's text. It must pickle
    source: Source = "sweep"

    def batches(self) -> Iterator[Batch]:
        subject = self.subject()
        files = [subject.text, *filter(None, [subject.against])]
        yield Batch(subject, [request for file in files for request in self.requests(file)])


def encodings(texts: Iterable[str]) -> list[Request]:
    return [Request("encode", text=text) for text in texts]
