"""Numbers, read and written as the reference does.

Quirk: it does not round correctly when it reads. It takes the digits that fit 64 bits, converts
them, and then scales by a power of ten. Unigram's ties depend on the last bit of that.
"""

import math
import struct

from puretok.errors import FormatError

_POWERS = [float(f"1e{exponent}") for exponent in range(309)]
_DIGITS_LIMIT = 2**64


class Single(float):
    """A number of 32 bits, which is written with fewer digits."""

    @classmethod
    def nearest(cls, value: float) -> "Single":
        return cls(struct.unpack("f", struct.pack("f", value))[0])


def read_integer(literal: str) -> int | float:
    """Quirk: `-0`, and whatever does not fit 64 bits, is a float."""
    if len(literal) <= 20 and literal != "-0" and -(2**63) <= (value := int(literal)) < 2**64:
        return value
    return read_float(literal)


def read_float(literal: str) -> float:
    whole, _, fraction = literal.partition(".")
    if len(literal) <= 20 and fraction.isdigit():
        return int(whole + fraction) / _POWERS[len(fraction)] or float(literal)
    value = _scale(*_digits_and_exponent(literal.lstrip("-").lower()))
    if math.isinf(value):
        raise FormatError(f"the number {literal[:40]} is too large")
    return -value if literal[0] == "-" else value


def _digits_and_exponent(literal: str) -> tuple[int, int]:
    mantissa, _, power = literal.partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits, taken = _take_digits(0, whole)
    digits, decimals = _take_digits(digits, fraction)
    exponent = int(max(-1e10, min(1e10, float(power or 0))))
    return digits, exponent + len(whole) - taken - decimals


def _take_digits(number: int, digits: str) -> tuple[int, int]:
    """Append digits while they fit. Gives the number, and how many were taken."""
    for taken, digit in enumerate(digits):
        longer = number * 10 + int(digit)
        if longer >= _DIGITS_LIMIT:
            return number, taken
        number = longer
    return number, len(digits)


def _scale(digits: int, exponent: int) -> float:
    value = float(digits)
    while value and exponent < -308:
        value, exponent = value / 1e308, exponent + 308
    if not value:
        return value
    if exponent > 308:
        return math.inf
    return value * _POWERS[exponent] if exponent >= 0 else value / _POWERS[-exponent]


def write_float(value: float) -> str:
    """The shortest digits that give the value back: `0.00001`, `1e-6`, `1e+16`."""
    if not math.isfinite(value):
        return "null"
    single = isinstance(value, Single)
    if single:
        roundings = (float(f"{value:.{digits}e}") for digits in range(9))
        value = next(short for short in roundings if Single.nearest(short) == value)
    mantissa, _, power = repr(value).partition("e")
    if not power:
        return mantissa
    exponent = int(power)
    if (-6 if single else -5) <= exponent < 0:
        sign = "-" if value < 0 else ""
        return f"{sign}0.{'0' * (-exponent - 1)}{mantissa.lstrip('-').replace('.', '')}"
    return f"{mantissa}e{exponent:+}"
