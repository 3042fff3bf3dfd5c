"""The differential test that anyone would write first: the harness's throughput is held against it.

    python -m tokparity.bench.plain_test TOKENIZER EXAMPLES

Both implementations run in this one process, which the harness itself never does. It prints the
number of comparisons that it made.
"""

import sys

from hypothesis import given, settings, strategies

from tokparity.bench.in_process import require_the_reference
from tokparity.files.subjects import locate_one
from tokparity.targets.adapters import puretok, tokenizers


def main(tokenizer: str, examples: str) -> None:
    require_the_reference()
    reference, target = tokenizers.Classic(), puretok.Adapter()
    source = locate_one(tokenizer).read(print).text
    reference.load(source)
    target.load(source)
    comparisons = 0

    @settings(max_examples=int(examples), database=None, deadline=None)
    @given(strategies.text())
    def agree(text: str) -> None:
        nonlocal comparisons
        comparisons += 1
        assert target.encode(text) == reference.encode(text)

    agree()
    print(comparisons)


if __name__ == "__main__":
    main(*sys.argv[1:])
