"""Where 0.23 duplicates or garbles text, and so gives no verdict.

A normalizer can put a character with an empty span at the start of a text: `Prepend ""` does, and
so does a Replace that matches the empty string there. A later step that rewrites the whole text
then loses its place.
"""

from collections.abc import Sequence

from tokparity.core.protocol import Request
from tokparity.core.requests import texts_in
from tokparity.findings.substitutes import SHOWS_BOUNDARIES
from tokparity.format.content import Site, dump, parse, sites
from tokparity.targets.worker import Worker

REASON = "text is rewritten after an insertion at its start"

_NORMALIZING = ("encode", "encode_batch", "normalize")
_SOUND_NORMALIZERS = ("Replace", "Prepend", "Sequence")
_MARK = "\ue000"


def misaligned(reference: Worker, tokenizer: str, requests: Sequence[Request]) -> set[int]:
    """The indices of those that are affected. It may leave the reference with another file."""
    handshake = reference.handshake
    if handshake.name != "tokenizers" or not handshake.version.startswith("0."):
        return set()
    steps = sites(parse(tokenizer))
    last_rewrite = max((i for i, site in enumerate(steps) if _rewrites(site)), default=0)
    affected: set[int] = set()
    for site in (site for site in steps[:last_rewrite] if _may_insert(site)):
        starts = [_starts(request) for request in requests]
        marked = _with_insertion(site, reference, set().union(*starts))
        affected.update(index for index, its in enumerate(starts) if its & marked)
    return affected


def _rewrites(site: Site) -> bool:
    if site.part == "normalizer":
        return site.type not in _SOUND_NORMALIZERS
    return site.name == "pre_tokenizer:ByteLevel"


def _may_insert(site: Site) -> bool:
    if site.name == "normalizer:Prepend":
        return site.fields.get("prepend") == ""
    return site.name == "normalizer:Replace" and bool(site.fields.get("content"))


def _starts(request: Request) -> set[str]:
    """An added token can make any character start a stretch, and an earlier step can change it."""
    texts = [text for text in texts_in(request) if text and request.op in _NORMALIZING]
    return {"a", *(text[:16] for text in texts), *"".join(texts)} if texts else set()


def _with_insertion(site: Site, reference: Worker, starts: set[str]) -> set[str]:
    if site.type == "Prepend":
        return starts
    marking = site.fields | {"content": _MARK}
    reference.load(dump({"version": "1.0", "normalizer": marking, "model": SHOWS_BOUNDARIES}))
    outcomes = reference.ask([Request("normalize", text=start) for start in starts])
    return {
        start
        for start, outcome in zip(starts, outcomes, strict=True)
        if outcome.value.get("normalized", "").startswith(_MARK + start[0])
    }
