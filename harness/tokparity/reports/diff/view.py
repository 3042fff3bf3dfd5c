"""A trace as text: each stage once where the sides agree, and both sides where they do not."""

from collections.abc import Iterator, Mapping, Sequence

from tokparity.core.compare import OUTCOME_FIELD, Comparison
from tokparity.core.protocol import FIELDS, POSITION_FIELDS, Outcome
from tokparity.core.side_by_side import describe_outcome, line_up
from tokparity.core.visible import quoted, visible, visible_lines
from tokparity.core.words import command
from tokparity.reports.diff import table
from tokparity.reports.diff.stages import Stage, Trace

_TEXT_CHARACTERS = 200
_ITEMS = 20
_NO_CHANGE = "Nothing changed that the reference reads."


def render(trace: Trace) -> str:
    lines = [*_heading(trace)]
    for stage in trace.stages:
        if stage.name != "load" or stage.comparison.verdict != "agreed":
            lines += ["", f"{stage.name}: {_status(trace, stage)}"]
            lines += (f"  {line}" for line in _body(trace, stage.comparison))
    return "\n".join(map(visible, [*lines, "", _conclusion(trace)]))


def render_changes(old: str, new: str, sentences: Sequence[str], *, is_all: bool) -> str:
    """With `is_all`, no trace follows."""
    lines = [f"From {old} to {new}:", *(f"  {text}" for text in sentences or [_NO_CHANGE]), ""]
    if is_all and sentences:
        lines.append(f"For the texts that get other ids: {command('run', old, '--against', new)}")
    return "\n".join(map(visible, lines))


def render_failure(target: str, error: str) -> str:
    return visible_lines(f"target     {target}\n\nNo verdict: {error}")


def render_verdicts(verdicts: Mapping[str, str]) -> str:
    return "\n".join(visible(f"{verdict:<14}{target}") for target, verdict in verdicts.items())


def _heading(trace: Trace) -> Iterator[str]:
    request = trace.request
    yield f"tokenizer  {trace.subject.name}"
    yield f"reference  {trace.reference}"
    yield f"target     {trace.target}"
    for label, text in (("text", request.text), ("pair", request.pair)):
        if isinstance(text, str):
            yield f"{label:<11}{quoted(text, _TEXT_CHARACTERS)}"
    if request.ids is not None:
        named = [f"{id_} {_name(trace, id_)}" for id_ in request.ids[:_ITEMS]]
        yield f"ids        [{', '.join(named + ['…'] * (len(request.ids) > _ITEMS))}]"


def _name(trace: Trace, id_: int) -> str:
    return quoted(trace.vocabulary[id_], 30) if id_ in trace.vocabulary else "(no token)"


def _status(trace: Trace, stage: Stage) -> str:
    comparison = stage.comparison
    if comparison.verdict == "differed":
        where = "" if comparison.field == OUTCOME_FIELD else f" in {comparison.field}"
        return f"DIFFERENT{where}" + ("   <-- first difference" * (stage is trace.first_difference))
    if comparison.verdict == "both_refused":
        return "both refuse"
    if comparison.verdict == "agreed":
        expected, actual = comparison.expected.value, comparison.actual.value
        fields = [name for name in FIELDS[comparison.request.op] if name not in POSITION_FIELDS]
        shared = [name for name in fields if name in expected and name in actual]
        return "same" if len(shared) == len(fields) else f"same in {', '.join(shared)}"
    return f"not compared, since {_why_not(trace, comparison)}"


def _why_not(trace: Trace, comparison: Comparison) -> str:
    if comparison.verdict == "no_verdict":
        if comparison.expected.is_failure:
            return "the reference fails"
        return f"the reference answers at random ({comparison.expected.message})"
    sides = (trace.reference, comparison.expected), (trace.target, comparison.actual)
    unable = [title for title, outcome in sides if outcome.kind == "unsupported"]
    if len(unable) == 1:
        lack = "support this file" if comparison.request.op == "load" else "offer it"
        return f"{unable[0]} does not {lack}"
    return "neither side offers it" if unable else "the sides give no field in common"


def _body(trace: Trace, comparison: Comparison) -> list[str]:
    expected, actual = comparison.expected, comparison.actual
    titles = trace.reference, trace.target
    if comparison.verdict in ("agreed", "unsupported"):
        offered = [side for side in (expected, actual) if side.kind != "unsupported"]
        in_full = comparison.request == trace.request
        is_shown = offered and (comparison.request.op != "load" or offered[0].kind != "value")
        return _one_side(trace, offered[0], in_full=in_full) if is_shown else []
    is_per_token = comparison.field in table.HEADINGS
    if is_per_token and table.is_tabular(expected.value) and table.is_tabular(actual.value):
        return table.side_by_side(titles, expected.value, actual.value, trace.vocabulary)
    return line_up(expected, actual, comparison.field, vocabulary=trace.vocabulary).lines(*titles)


def _one_side(trace: Trace, outcome: Outcome, *, in_full: bool) -> list[str]:
    value = outcome.value
    if in_full and table.is_tabular(value):
        windows = value.get("overflowing")
        overflow = [f"overflow windows: {len(windows):,}"] if windows else []
        return table.single(value, trace.vocabulary) + overflow
    match value:
        case {"normalized": str(text)} | {"text": str(text)}:
            return [quoted(text, _TEXT_CHARACTERS)]
        case {"pieces": list(items)} | {"tokens": list(items)}:
            shown = [quoted(str(item), 30) for item in items[:_ITEMS]]
            more = f" … {len(items) - _ITEMS:,} more" if len(items) > _ITEMS else ""
            return [(" ".join(shown) or "nothing") + more]
    return [describe_outcome(outcome)]


def _conclusion(trace: Trace) -> str:
    if stage := trace.first_difference:
        earlier = trace.stages[: trace.stages.index(stage)]
        is_isolated = stage.comparison.request.op == "decode"
        unseen = [
            s.name for s in earlier if s.comparison.verdict == "unsupported" and not is_isolated
        ]
        doubt = f" The cause may lie earlier, in: {', '.join(unseen)}." if unseen else ""
        doubt = f" That is because the new file {trace.change.deed}." if trace.change else doubt
        return f"The two sides differ, first at: {stage.name}.{doubt}"
    if trace.answer.verdict == "both_refused":
        what = "the file" if trace.answer.request.op == "load" else "this input"
        return (
            f"No verdict, since both refuse {what}, and so nothing was compared. "
            "`tokparity lint` tells why."
        )
    if trace.verdict == "agree":
        return "The two sides agree."
    if trace.answer.verdict == "agreed":
        return "No verdict, since a side gives no ids."
    return f"No verdict, since {_why_not(trace, trace.answer)}."
