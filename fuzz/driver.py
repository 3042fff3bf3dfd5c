"""What the fuzzers share: seeding the corpus, and handing over to atheris."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import atheris


def fuzz(
    try_input: Callable[[bytes], None],
    seeds: Iterable[bytes],
    mutate: Callable[[bytes, int, int], bytes] | None = None,
) -> None:
    """Fuzz until `try_input` raises. The seeds go into the corpus folder, if that is empty."""
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(f"usage: python {sys.argv[0]} CORPUS_FOLDER|INPUT_FILE [libFuzzer's options]")
    corpus = Path(sys.argv[1])
    if not corpus.is_file():
        corpus.mkdir(parents=True, exist_ok=True)
        if not any(corpus.iterdir()):
            for number, seed in enumerate(seeds):
                (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, try_input, **({"custom_mutator": mutate} if mutate else {}))
    atheris.Fuzz()
