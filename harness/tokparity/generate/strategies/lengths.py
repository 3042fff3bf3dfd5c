"""The truncation and padding that a file asks for."""

from tokparity.generate.strategies.choices import record
from tokparity.generate.strategies.specials import IdOf, TokenOf

truncations = record(
    direction=("Right", "Left"),
    max_length=(512, 5, 6, 7, 8, 8, 9, 12, 16, 16, 32, 3, 0),
    strategy=("LongestFirst", "LongestFirst", "LongestFirst", "OnlyFirst", "OnlySecond"),
    stride=(0, 0, 0, 1, 2),
)

paddings = record(
    strategy=("BatchLongest", "BatchLongest", "BatchLongest", *({"Fixed": n} for n in (3, 8, 13))),
    direction=("Right", "Left"),
    pad_to_multiple_of=(None, None, None, 4, 3, 8, 1, 0),
    pad_id=(IdOf("pad"), IdOf("pad"), 0, 99_999),
    pad_type_id=(0, 0, 2),
    pad_token=(TokenOf("pad"), "[PAD]"),
)
