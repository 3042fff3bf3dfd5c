"""The reference with faults planted in it, as `py:` targets. Only a worker imports this package.

    py:tokparity.bench.planted:nfc_skipped
    py:tokparity.bench.planted:nfc_skipped+stride_off_by_one      several at once
    py:tokparity.bench.planted:ids_only+last_merge_dropped        nothing but `encode(...).ids`
    py:tokparity.bench.planted:none                               the base, with no fault

Several faults make an ids-only target if each of them does.
"""

from collections.abc import Mapping
from functools import cache

from tokparity.bench.in_process import require_the_reference

require_the_reference()

# ruff: noqa: E402
from tokenizers import AddedToken, trainers

from tokparity.bench.faults import FAULTS
from tokparity.bench.faults.fault import Fault
from tokparity.bench.planted import decoders
from tokparity.bench.planted.tokenizer import IdsOnly, Tokenizer

__all__ = ["AddedToken", "decoders", "plant", "trainers"]


def plant(names: str, faults: Mapping[str, Fault], module: str) -> type:
    """The class that `module:names` stands for."""
    wanted = [name for name in names.split("+") if name not in ("none", "ids_only")]
    for name in wanted:
        if name not in faults:
            raise AttributeError(
                f"no planted fault is named {name!r}; see `tokparity bench --list`"
            )
    chosen = tuple(faults[name] for name in wanted)
    whole = type(names, (Tokenizer,), {"faults": chosen, "__module__": module})
    if "ids_only" in names.split("+") or (chosen and all(fault.ids_only for fault in chosen)):
        return type(names, (IdsOnly,), {"whole": whole, "__module__": module})
    return whole


@cache  # a pickle names its class, which must be the same one when it is loaded
def __getattr__(names: str) -> type:
    return plant(names, FAULTS, __name__)
