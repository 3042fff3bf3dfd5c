"""The planted faults: an implementer's mistakes, a module for each stage, and two across them.

They are declarations, and import no implementation. `tokparity.bench.planted` brings them to life
in a worker. A fault is written from what goes wrong in real implementations, never from what the
search generates, and is not made easier because the search misses it.
"""

from tokparity.bench.faults.added_tokens import added_tokens
from tokparity.bench.faults.decoders import decoder
from tokparity.bench.faults.fault import Fault
from tokparity.bench.faults.lengths import padding, truncation
from tokparity.bench.faults.loading import load
from tokparity.bench.faults.models import model, trainer
from tokparity.bench.faults.normalizers import normalizer
from tokparity.bench.faults.pre_tokenizers import pre_tokenizer
from tokparity.bench.faults.processors import post_processor
from tokparity.bench.faults.scale import OF_SCALE
from tokparity.bench.faults.state import OF_STATE

FAULTS: dict[str, Fault] = {
    fault.name: fault
    for stage in (
        load,
        added_tokens,
        normalizer,
        pre_tokenizer,
        model,
        truncation,
        post_processor,
        padding,
        decoder,
        trainer,
        *OF_STATE,
        *OF_SCALE,
    )
    for fault in stage
}
