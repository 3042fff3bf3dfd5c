"""The text that speed is measured on: documents of about 2 kB in which no long line repeats.

Repeats would flatter whatever has a cache. By default the text is two fifths English prose
(Python's manual topics and docstrings), two fifths code (its standard library) and one fifth other
languages (Django's translations, from a pinned release). It is the same on every run with one
version of Python.
"""

import random
import re
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.files.corpus import open_corpus
from tokparity.targets.environments import python_environment

DOCUMENT_BYTES = 2000
_SHORT_LINE = 20  # `else:` and its like may repeat
_TRANSLATIONS = "django", "5.2"
_LANGUAGES = "ar bg cs de el es fa fr he hi it ja ko nl pl pt_BR ru sv th tr uk vi zh_Hans zh_Hant"
_DOCSTRING = re.compile(r'(?<=\n) *r?"""(.*?)"""\n', re.DOTALL)
_TRANSLATED = re.compile(r'^msgstr(?:\[\d\])? ((?:".*"\n)+)', re.MULTILINE)
_NOT_THE_LIBRARY = {"site-packages", "dist-packages", "test", "tests", "pydoc_data", "encodings"}


def gather(
    corpora: Sequence[Path], size: int, notify: Notify, column: str | None = None
) -> tuple[list[str], str]:
    """About `size` bytes of documents, and a description of what they hold."""
    if corpora:
        return _own(corpora, column, size, notify), ", ".join(path.name for path in corpora)
    kinds: dict[str, tuple[Iterable[str], float]]
    kinds = {"prose": (_prose(), 0.4), "code": (_code(), 0.4)}
    try:
        kinds["other languages"] = _translations(notify), 0.2
    except UnavailableError as error:
        notify(f"The text will be all English: {error}")
    chosen = {kind: _sample(lines, size * part) for kind, (lines, part) in kinds.items()}
    documents = [document for some in chosen.values() for document in some]
    random.Random(0).shuffle(documents)
    return documents, ", ".join(f"{len(d) / len(documents):.0%} {k}" for k, d in chosen.items())


def _own(paths: Sequence[Path], column: str | None, size: int, notify: Notify) -> list[str]:
    """The first `size` bytes of a user's corpus, cut up in the same way."""
    with ExitStack() as stack:
        corpora = [stack.enter_context(open_corpus(path, column, notify)) for path in paths]
        texts = (text for corpus in corpora for text in corpus.documents())
        documents = _first(_cut(line for text in texts for line in text.splitlines()), size)
    if not documents:
        raise TokparityError("the corpus holds no text. Name a file that has some.")
    return documents


def size_of(documents: Iterable[str]) -> int:
    return sum(len(document.encode()) for document in documents)


def _sample(lines: Iterable[str], size: float) -> list[str]:
    documents = list(_cut(lines))
    random.Random(0).shuffle(documents)
    return _first(documents, size)


def _first(documents: Iterable[str], size: float) -> list[str]:
    taken = []
    for document in documents:
        taken.append(document)
        if (size := size - len(document.encode())) <= 0:
            break
    return taken


def _cut(lines: Iterable[str]) -> Iterator[str]:
    document: list[str] = []
    size = 0
    for line in _unrepeated(lines):
        for start in range(0, len(line), DOCUMENT_BYTES):
            document.append(line[start : start + DOCUMENT_BYTES])
            if (size := size + len(document[-1].encode())) >= DOCUMENT_BYTES:
                yield "".join(document)
                document, size = [], 0
    if rest := "".join(document).strip():
        yield rest


def _unrepeated(lines: Iterable[str]) -> Iterator[str]:
    seen: set[str] = set()
    for line in lines:
        if len(key := line.strip()) <= _SHORT_LINE or key not in seen:
            seen.add(key)
            yield line + "\n"


def _library() -> Iterator[str]:
    root = Path(sysconfig.get_path("stdlib"))
    for entry in sorted(root.iterdir()):
        if entry.name in _NOT_THE_LIBRARY or entry.name.startswith("_sysconfigdata"):
            continue
        for path in sorted(entry.rglob("*.py")) if entry.is_dir() else [entry]:
            if path.suffix == ".py" and _NOT_THE_LIBRARY.isdisjoint(path.relative_to(root).parts):
                yield "\n" + path.read_text(encoding="utf-8", errors="replace")


def _prose() -> Iterator[str]:
    from pydoc_data.topics import topics

    docstrings = (text for source in _library() for text in _DOCSTRING.findall(source))
    for text in (*topics.values(), *docstrings):
        yield from (" ".join(paragraph.split()) for paragraph in text.split("\n\n"))


def _code() -> Iterator[str]:
    for source in _library():
        yield from _DOCSTRING.sub("", source).splitlines()


def _translations(notify: Notify) -> list[str]:
    root = python_environment(*_TRANSLATIONS, (), notify).parents[1]
    catalogues = sorted(root.rglob("*.po"))
    return [
        "".join(line[1:-1] for line in message.splitlines()).replace('\\"', '"')
        for language in _LANGUAGES.split()
        for path in catalogues
        if path.parts[-3] == language
        # The first message is the catalogue's header.
        for message in _TRANSLATED.findall(path.read_text(encoding="utf-8"))[1:]
        if message != '""\n'
    ]
