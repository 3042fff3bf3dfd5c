"""What a file does far into a text, where chunks end and quick checks have stopped looking."""

from random import Random

from tokparity.core.protocol import Request
from tokparity.generate.text.composer import Composer
from tokparity.generate.text.hints import hints_of
from tokparity.generate.text.long_texts import late, straddling
from tokparity.generate.unit import encodings

# A chunk of any smaller power of two also ends at these.
DEPTHS = (4096, 16_384, 65_536)
_LONGEST_LIMIT = 200_000  # tokens. Files with no limit give 10**30


def far_in(depth: int, seed: int, tokenizer: str) -> list[Request]:
    composer = Composer(hints_of(tokenizer), Random(seed + depth))
    return encodings((late(composer, depth + 10), straddling(composer, depth)))


def beyond_truncation(tokenizer: str) -> list[Request]:
    """Texts that the file's own truncation cuts, if it has any."""
    if (limit := hints_of(tokenizer).max_length) is None or limit > _LONGEST_LIMIT:
        return []
    text = "a b " * (limit // 2 + 2)
    return [Request("encode", text=text), Request("encode", text="a", pair=text)]
