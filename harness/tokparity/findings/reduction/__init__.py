"""Reduction: shrinking a tokenizer and a request together while the same difference holds.

A pass proposes smaller witnesses to the `Reducer`, which keeps those that still differ. The
passes run until none helps. What they cannot remove is the cause.
"""

from collections.abc import Callable

from tokparity.findings.reduction import components, requests, spelling, values, vocabulary
from tokparity.findings.reduction.reducer import Reducer
from tokparity.format.content import parse

# Those on the request come first: they need no new load, and tell the vocabulary what to keep.
_REQUEST_PASSES: tuple[Callable[[Reducer], None], ...] = (
    requests.shorten_history,
    requests.simplify_call,
    requests.shorten_input,
)
_FILE_PASSES: tuple[Callable[[Reducer], None], ...] = (
    requests.move_steps_into_file,
    vocabulary.keep_what_was_met,
    vocabulary.drop_added_tokens,
    components.move_settings_into_file,
    components.take_out_features,
    components.spell_out_defaults,
    components.apply_first_stage_to_text,
    values.shrink_numbers,
    values.shrink_patterns,
    values.shrink_templates,
    values.shrink_charsmaps,
    vocabulary.drop_entries,
    spelling.shorten_tokens,
    spelling.use_plain_letters,
)


def reduce(reducer: Reducer) -> bool:
    """Run the passes to their end. False if the difference needs the file's exact text."""
    editable: bool | None = None
    before = None
    while reducer.witness != before:
        before = reducer.witness
        for shrink in _REQUEST_PASSES:
            shrink(reducer)
        if editable is None:
            editable = _outlasts_editing(reducer)
        for shrink in _FILE_PASSES if editable else (spelling.shorten_file_text,):
            shrink(reducer)
    return bool(editable)


def _outlasts_editing(reducer: Reducer) -> bool:
    if not parse(reducer.witness.tokenizer):
        return False
    before = reducer.witness
    vocabulary.keep_what_was_met(reducer)  # if this works, a large file is spared a load
    rewritten = before.edited(lambda _: None)
    return reducer.witness != before or rewritten == before or reducer.attempt(rewritten)
