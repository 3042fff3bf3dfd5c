"""The differential test that anyone would write first: the harness's throughput is held against it.

    python -m tokparity.bench.plain_test EXAMPLES

Each example is a tokenizer file and a text, on which every field is compared.
Both implementations run in this one process, which the harness itself never does. It prints the
number of comparisons that it made.
"""

import sys
from collections import Counter

from hypothesis import HealthCheck, given, settings, strategies

from tokparity.bench.in_process import require_the_reference
from tokparity.generate.strategies.files import tokenizer_files
from tokparity.targets.adapters import puretok, tokenizers
from tokparity.targets.adapters.base import BaseAdapter


def main(examples: str) -> None:
    require_the_reference()
    sides = tokenizers.Classic(), puretok.Adapter()
    verdicts = Counter[bool]()

    @settings(
        max_examples=int(examples),
        database=None,
        deadline=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    @given(tokenizer_files(), strategies.text())
    def compare(file: str, text: str) -> None:
        # It is only timed: a real one would need the harness's rules for the reference's defects.
        expected, actual = (_answer(side, file, text) for side in sides)
        verdicts[expected == actual] += 1

    compare()
    print(verdicts.total())


def _answer(side: BaseAdapter, file: str, text: str) -> object:
    try:
        side.load(file)
        return side.answer({"op": "encode", "text": text})
    except KeyboardInterrupt:
        raise
    except BaseException:  # a panic too
        return None


if __name__ == "__main__":
    main(*sys.argv[1:])
