"""What a finding shows: its example, its toy witness and their answers, as short visible text."""

import json
from collections.abc import Iterable
from itertools import chain, repeat
from typing import Any

from rich.cells import cell_len, set_cell_size

from tokparity.core.report import Example, Finding
from tokparity.core.requests import describe_request, describe_settings, describe_value
from tokparity.core.side_by_side import SideBySide, line_up
from tokparity.core.visible import quoted
from tokparity.core.words import clip, count, listed, name, sentence
from tokparity.deviations import changes
from tokparity.format.content import tokens_by_id
from tokparity.reports import examples
from tokparity.reports.answers import model_name
from tokparity.reports.scoreboard import quoted_in

TOY = "Toy witness: the same fault on a reduced file, which is not your model"
_TOKENIZER_CHARACTERS = 200
_LABEL_CHARACTERS = 24


def as_lines(finding: Finding, limit: int = 3) -> list[str]:
    """All of it, in two aligned columns."""
    labels = _labels(finding)
    rules = zip(chain(["breaks"], repeat("")), quoted_in(finding, limit - 1), strict=False)
    after = [*rules, *details(finding, limit).items()]
    width = max(map(cell_len, [*labels, "input", *dict(after)]))

    def shown(heading: str, file: str, witness: Finding) -> list[str]:
        rows = [
            (heading, file),
            *(("after", describe_request(request)) for request in witness.history[-limit:]),
            ("input", describe_request(witness.request)),
        ]
        sides = sides_of(witness, min(limit, 10))
        return [*columns(rows, width), *sides.lines(*(set_cell_size(s, width) for s in labels))]

    toy = shown("file", describe_tokenizer(finding.tokenizer), finding)
    if not (example := examples.leading(finding)):
        return [*toy, *columns(after, width)]
    return [
        *shown("model", model_name(example.model), examples.as_witness(finding, example)),
        *columns([*circumstances(example).items(), *after], width),
        *([TOY, *(f"  {line}" for line in toy)] if examples.has_toy(finding) else []),
    ]


def _labels(finding: Finding) -> tuple[str, str]:
    if finding.acceptance and finding.acceptance.deviation.startswith(changes.PREFIX):
        return "old file", "new file"
    labels = name(finding.reference), name(finding.target)
    is_telling = labels[0] != labels[1] and max(map(len, labels)) <= _LABEL_CHARACTERS
    return labels if is_telling else ("reference", "target")


def circumstances(example: Example) -> dict[str, str]:
    """Where its text is from, and what it takes to meet it, by heading."""
    found = {"from": sentence(example.origin), "needs": describe_settings(example.request)}
    return {heading: text for heading, text in found.items() if text}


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
        "seen": count(finding.count, "time")
        + " with its variants" * bool(finding.variants)
        + f", in {listed(commonest, limit)}" * bool(commonest)
        if finding.count
        else "",
        "corpus": f"met {count(finding.documents, 'time')}, in any field" * bool(finding.documents),
        "variants": listed([variant.id for variant in finding.variants], limit),
        "note": "; ".join(filter(None, caveats)),
        "reason": sentence(finding.reason),
    }
    return {heading: text for heading, text in found.items() if text}


def sides_of(finding: Finding, context: int = 3) -> SideBySide:
    example = None if finding.tokenizer else finding.example
    names = example.tokens if example else tokens_by_id(finding.tokenizer)
    return line_up(
        finding.expected, finding.actual, finding.field, context=context, vocabulary=names
    )
