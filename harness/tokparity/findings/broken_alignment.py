"""Where 0.23 duplicates or garbles text, and so gives no verdict.

A normalizer can put a character with an empty span at the start of a text: `Prepend ""` does, and
so does a Replace that matches the empty string there. A later step that rewrites the whole text
then loses its place.
"""

from tokparity.findings.document import Site, dump, parse, sites
from tokparity.findings.stand_ins import SHOWS_BOUNDARIES
from tokparity.findings.witness import Witness
from tokparity.targets.protocol import Request
from tokparity.targets.worker import Worker

REASON = "text is rewritten after an insertion at its start"
_SOUND_NORMALIZERS = ("Replace", "Prepend", "Sequence")
_MARK = "\ue000"
_MOST_PROBES = 200


def has_broken_alignment(reference: Worker, witnesses: list[Witness]) -> bool:
    """For witnesses of one file. It may leave the reference with another file loaded."""
    if not reference.handshake.version.startswith("0."):
        return False
    steps = sites(parse(witnesses[0].tokenizer))
    last_rewrite = max((i for i, site in enumerate(steps) if _rewrites(site)), default=0)
    return any(
        _inserts_at_start(site, reference, witnesses)
        for site in steps[:last_rewrite]
        if site.part == "normalizer"
    )


def _rewrites(site: Site) -> bool:
    if site.part == "normalizer":
        return site.type not in _SOUND_NORMALIZERS
    return site.name == "pre_tokenizer:ByteLevel"


def _inserts_at_start(site: Site, reference: Worker, witnesses: list[Witness]) -> bool:
    if site.type != "Replace" or not site.fields.get("content"):
        return site.type == "Prepend" and site.fields.get("prepend") == ""
    marking = site.fields | {"content": _MARK}
    reference.load(dump({"version": "1.0", "normalizer": marking, "model": SHOWS_BOUNDARIES}))
    # An added token can make any character the start of a stretch.
    texts = [text for witness in witnesses for text in witness.texts if text]
    probes = [*dict.fromkeys(["a", *(text[:16] for text in texts), *"".join(texts)])][:_MOST_PROBES]
    outcomes = reference.ask([Request("normalize", text=probe) for probe in probes])
    return any(
        outcome.value.get("normalized", "").startswith(_MARK + probe[0])
        for probe, outcome in zip(probes, outcomes, strict=True)
    )
