"""What changed from the named file to the one that `--against` gives the target."""

from typing import cast

from tokparity.core.protocol import Request
from tokparity.core.side_by_side import describe_outcome
from tokparity.deviations.changes import Change, changes_between, moved_ids
from tokparity.format.content import Json, parse
from tokparity.targets.worker import Worker


def changes_in(reference: Worker, old: str, new: str) -> tuple[list[Change], list[str]]:
    """The changes, and sentences about them and about the ids that moved. None, with no `new`."""
    if not new:
        return [], []
    before, after = _as_saved(reference, old), _as_saved(reference, new)
    if before is None or after is None:
        which, text = ("old", old) if before is None else ("new", new)
        said = describe_outcome(reference.load(text))
        return [], [f"No changes can be listed, since on the {which} file the reference {said}"]
    changes = changes_between(before, after)
    deeds = [*(change.deed for change in changes), moved_ids(before, after)]
    return changes, [f"The new file {deed}." for deed in deeds if deed]


def _as_saved(reference: Worker, tokenizer: str) -> Json | None:
    """With every default spelled out, and every old spelling replaced."""
    if reference.load(tokenizer).kind != "value":
        return None
    saved, file = reference.ask([Request("save")])[0].value, parse(tokenizer)
    return cast(Json, saved.get(f"saved_{file.get('version', '1.0')}", file))
