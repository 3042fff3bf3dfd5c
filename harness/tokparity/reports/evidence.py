"""What a finding shows: its tokenizer, its input and both answers, as short visible text."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Any

from rich.cells import cell_len, set_cell_size

from tokparity.core.report import Finding
from tokparity.core.requests import describe_request, describe_value
from tokparity.core.side_by_side import SideBySide, line_up
from tokparity.core.visible import quoted
from tokparity.core.words import clip, count, listed, name, sentence
from tokparity.format.content import tokens_by_id

_TOKENIZER_CHARACTERS = 200
_LABEL_CHARACTERS = 24


def as_lines(finding: Finding) -> list[str]:
    """All of it, in two aligned columns."""
    labels = [name(finding.reference), name(finding.target)]
    if labels[0] == labels[1] or max(map(len, labels)) > _LABEL_CHARACTERS:
        labels = ["reference", "target"]
    before = [
        ("file", describe_tokenizer(finding.tokenizer)),
        *(("after", describe_request(request)) for request in finding.history[-3:]),
        ("input", describe_request(finding.request)),
    ]
    after = details(finding).items()
    width = max(map(cell_len, [*labels, *(heading for heading, _ in chain(before, after))]))
    sides = sides_of(finding).lines(*(set_cell_size(text, width) for text in labels))
    return [*columns(before, width), *sides, *columns(after, width)]


def columns(rows: Iterable[tuple[str, str]], width: int) -> list[str]:
    return [f"{heading:{width}}  {text}" for heading, text in rows]


def describe_tokenizer(tokenizer: str) -> str:
    """Without what is null, false or empty: `normalizer=NFC(), model=BPE(vocab={"a": 0})`."""
    try:
        return clip(_fields(json.loads(tokenizer), skip="version"), _TOKENIZER_CHARACTERS)
    except (ValueError, AttributeError, RecursionError):
        return quoted(tokenizer, _TOKENIZER_CHARACTERS)


def _fields(values: dict[str, Any], skip: str) -> str:
    return ", ".join(
        f"{key}={describe_value(value) if key == 'vocab' else _component(value)}"
        for key, value in values.items()
        if key != skip and value is not False and value not in (None, [], {})
    )


def _component(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_component, value[:_TOKENIZER_CHARACTERS]))}]"
    if isinstance(value, dict):
        return f"{value.get('type', '')}({_fields(value, skip='type')})"
    return describe_value(value)


def describe_cause(finding: Finding) -> str:
    """`normalizer Strip, field ids`."""
    place = " ".join(dict.fromkeys(filter(None, (finding.stage, name(finding.component)))))
    return f"{place}, field {name(finding.field)}"


def details(finding: Finding, limit: int = 3) -> dict[str, str]:
    """What else is known about a finding, by heading."""
    by_count = sorted(finding.seen_in, key=lambda tokenizer: -finding.seen_in[tokenizer])
    commonest = ["a case's own file" if each == "inline" else each for each in by_count]
    caveats = [
        "not fully reduced" * (not finding.reduced),
        "did not recur in fresh workers" * (finding.asked_again and not finding.confirmed),
        "not asked again" * (not finding.asked_again),
    ]
    found = {
        "tested": finding.score,
        "code points": listed(finding.code_points, limit),
        "Unicode": sentence(finding.unicode_note),
        "seen": count(finding.count, "time") + f", in {listed(commonest, limit)}" * bool(commonest)
        if finding.count
        else "",
        "variants": listed([variant.id for variant in finding.variants], limit),
        "note": "; ".join(filter(None, caveats)),
        "reason": sentence(finding.reason),
    }
    return {heading: text for heading, text in found.items() if text}


def sides_of(finding: Finding, context: int = 3) -> SideBySide:
    names = tokens_by_id(finding.tokenizer)
    return line_up(
        finding.expected, finding.actual, finding.field, context=context, vocabulary=names
    )
