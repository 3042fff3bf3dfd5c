"""`report.md`, for a job summary or a pull request, and the parity table.

It fits GitHub's smaller limit, a comment's. A word that Markdown or GitHub could act on (markup,
a link, a mention) is set as code, and evidence goes in a fence that it cannot close.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from tabulate import tabulate

from tokparity.core.report import Changes, Finding, Report
from tokparity.core.verdict import describe_not_run
from tokparity.core.words import count, label, name, sentence
from tokparity.reports import answers, evidence, matrix, scoreboard, wording
from tokparity.reports.terminal import top

MAX_BYTES = 60_000  # a comment may have 65,536 characters
_LIMITS = (80, 40, 20, 8, 3, 1)  # on the length of lists: the first that fits is taken
_TOP_FINDINGS = 10
_PLAIN_WORD = re.compile(r"[(\"']*(?!www\.)[^\W_](?:[^\W_]|[.,+=/'-]|[_:](?=[^\W_]))*[.,:;)\"']*")
_BADGES = {"PASS": "✅", "FAIL": "❌", "INCOMPLETE": "⚠️"}
_MARKS = {
    "agreed": "✅",
    "new": "❌",
    "known": "🟡",
    "gap": "🚧",
    "refused": "🚫",
    "mixed": "◐",
    "none": "–",
}
_ANSWERS = {
    "same": "✅ same",
    "differs": "❌ differs",
    answers.KNOWN: f"🟡 {answers.KNOWN}",
    "not checked": "⚠️ not checked",
}
_LEGEND = " · ".join(f"{_MARKS[state]} {meaning}" for state, meaning in matrix.MEANINGS.items())


def render(report: Report) -> str:
    for limit in _LIMITS:
        text = _join(_sections(report, limit))
        if len(text.encode()) <= MAX_BYTES:
            return text
    return _join([_title(report), "This report is too large for Markdown. See `report.html`."])


def render_table(report: Report) -> str:
    """The scoreboard, the models and the files alone, in full, to be kept in a repository."""
    files = _matrix(report, "Tokenizer", matrix.by_tokenizer(report), None), _LEGEND
    if report.rules:
        body = [*_scoreboard(report), *_models_in_brief(report), _folded("By tokenizer", *files)]
    else:
        body = [*_models_by_target(report), *_answers(report, None), *_not_run(report, None)]
        body += [*_by_component(report), "## By tokenizer", *files]
    return _join(
        [
            "# Parity table" if report.rules or not report.models else "# Models and runtimes",
            _text(f"{wording.describe_time(report.started)}; {wording.describe_run(report)}."),
            *body,
            _text(wording.describe_tools(report)),
        ]
    )


def _scoreboard(report: Report) -> Iterator[str]:
    yield from ("## Rules", _rule_totals(report, None))
    yield from ("## By section", scoreboard.LEGEND, _by_section(report, None))


def _models_in_brief(report: Report) -> Iterator[str]:
    if report.models:
        yield from ("## Models", "Does each target give the model the reference's ids?")
        yield from _models_by_target(report)
        yield _folded("Each answer in full", *_answers(report, None))
    if missing := [describe_not_run(entry) for entry in report.not_run]:
        yield _folded(f"Missing evidence ({len(missing):,})", _bullets(missing, None))


def _by_component(report: Report) -> Iterator[str]:
    yield from (_targets(report, None), "## By component")
    yield _matrix(report, "Component", matrix.by_component(report), None)


def _rule_totals(report: Report, limit: int | None) -> str:
    rows = []
    for heading, pairing in zip(matrix.headings(report), report.pairings, strict=True):
        if every := scoreboard.rows(report, pairing):
            published = (row for row in every if row.facts.published)
            scores = (scoreboard.Score.of(r.result for r in rows) for rows in (published, every))
            rows.append([_text(heading), *map(str, scores), f"{pairing.coverage.total.compared:,}"])
    headers = ["Target", "Rules that published models use", "All rules", "Requests compared"]
    return _table(headers, rows, ["left"] * 3 + ["right"], limit)


def _by_section(report: Report, limit: int | None) -> str:
    """If some must be left out, those with a broken rule stay."""
    sections = list(scoreboard.by_section(report).items())
    if limit and len(sections) > limit:
        sections.sort(key=lambda row: not any(score.broken for score in row[1]))
    rows = [[_text(name(section)), *map(_score, scores)] for section, scores in sections]
    headers = ["Section", *map(_text, matrix.headings(report))]
    return _table(headers, rows, ["left"] + ["center"] * len(report.pairings), limit)


def _score(score: scoreboard.Score) -> str:
    marks = zip(scoreboard.MARKS, score, strict=True)
    return " ".join(f"{mark}{number}" for mark, number in marks if number) or "–"


def _sections(report: Report, limit: int) -> Iterator[str]:
    yield _title(report)
    yield from _answers(report, limit)
    yield from _not_run(report, limit)
    if report.changes:
        yield from _changes(report.changes, limit // 4 or 1)
    if report.pairings:
        yield from ("## Targets", _targets(report, limit))
        if report.rules:
            yield _rule_totals(report, limit)
            yield _folded("Rules by section", _by_section(report, limit), scoreboard.LEGEND)
        for title, rows in (
            ("Component", matrix.by_component(report)),
            ("Tokenizer", matrix.by_tokenizer(report)),
        ):
            yield _folded(f"By {title.lower()}", _matrix(report, title, rows, limit), _LEGEND)
    yield from _findings(report, "new", limit)
    if stale := wording.stale_findings(report):
        yield "## Stale known differences"
        yield "These are now right. `tokparity known prune report.json` records that."
        yield _bullets([wording.describe_stale(finding) for finding in stale], limit)
    yield from _findings(report, "known", limit)
    yield from _remarks(report, limit)
    yield _text(f"{wording.describe_time(report.started)}; {wording.describe_run(report)}.")
    yield _text(wording.describe_tools(report))


def _title(report: Report) -> str:
    word, outcome = wording.verdict(report)
    return f"# {_BADGES[word]} {word}: {outcome}"


def _answers(report: Report, limit: int | None) -> Iterator[str]:
    rows = []
    for answer in answers.worst_first(report):
        model, target, verdict, *shares = answers.cells(report, answer)
        notes = _text("; ".join(answers.describe_notes(answer)))
        rows.append([_text(model), _text(target), _ANSWERS[verdict], *shares, notes])
    align = ["left"] * 3 + ["right"] * 3 + ["left"]
    yield _table([*answers.HEADINGS, "Notes"], rows, align, limit)
    yield _bullets(answers.describe_lacks(report, report.models), limit)
    yield _text(" ".join(answers.terms(report)))
    yield _text(answers.describe_against(report))
    yield _bullets(answers.changes(report), limit)


def _models_by_target(report: Report) -> Iterator[str]:
    targets = list(dict.fromkeys(answer.target for answer in report.models))
    marks: dict[str, dict[str, str]] = {}
    for answer in report.models:
        marks.setdefault(answer.name, {})[answer.target] = _ANSWERS[answer.verdict]
    rows = [
        [_text(answers.model_name(model)), *(row.get(target, "–") for target in targets)]
        for model, row in marks.items()
    ]
    headers = ["Model", *(_text(answers.target_name(report, target)) for target in targets)]
    yield _table(headers, rows, ["left"] * len(headers), None)


def _not_run(report: Report, limit: int | None) -> Iterator[str]:
    if report.not_run:
        yield "## Missing evidence"
        yield _bullets([describe_not_run(entry) for entry in report.not_run], limit)


def _changes(changes: Changes, limit: int) -> Iterator[str]:
    yield f"## Since {_text(wording.describe_time(changes.since))}"
    yield f"{wording.describe_changes(changes)}."
    for title, lines in wording.change_lists(changes).items():
        if lines and title != "Lasting":
            yield from (f"**{title}**", _bullets(lines, limit))


def _targets(report: Report, limit: int | None) -> str:
    scores = [matrix.score(report, pairing) for pairing in report.pairings]
    rows = [
        [_text(label(pairing.target)), _text(label(pairing.reference))]
        + [f"{number:,}" for number in score.values()]
        for pairing, score in zip(report.pairings, scores, strict=True)
    ]
    headings = list(scores[0]) if scores else []
    align = ["left"] * 2 + ["right"] * len(headings)
    return _table(["Target", "Reference", *headings], rows, align, limit)


def _matrix(report: Report, title: str, rows: matrix.Matrix, limit: int | None) -> str:
    shown = matrix.most_telling(rows, limit or len(rows))
    body = [[_text(sentence(row)), *map(_cell, cells)] for row, cells in shown.items()]
    headers = [title, *map(_text, matrix.headings(report))]
    align = ["left"] + ["center"] * len(report.pairings)
    return _table(headers, body, align, None) + _more(len(rows) - len(shown))


def _cell(cell: matrix.Cell) -> str:
    mark = _MARKS[cell.state]
    return f"{mark} {cell.count}" if cell.state in ("new", "known") else mark


def _findings(report: Report, status: str, limit: int) -> Iterator[str]:
    faults, gaps = wording.split_gaps(wording.with_status(report, status))
    if not (faults or gaps):
        return
    yield f"## {status.capitalize()} findings"
    shown = top(faults, min(limit, _TOP_FINDINGS)) if status == "new" else []
    yield from map(_finding, shown)
    if shown:
        yield "`tokparity report script ID --report report.json` prints a script that shows one."
    if rest := [wording.mention(f) for f in faults if f not in shown]:
        yield _folded(count(len(rest), f"{'more ' * bool(shown)}finding"), _bullets(rest, limit))
    if gaps:
        yield "**Gaps in support**"
        yield _bullets(wording.describe_gaps(report, gaps), limit)


def _finding(finding: Finding) -> str:
    facts = f"{name(finding.id)} · {finding.impact} · {evidence.describe_cause(finding)}"
    lines = "\n".join(evidence.as_lines(finding))
    fence = _backticks(lines, 3)
    heading = f"### {_text(sentence(finding.summary))}"
    return f"{heading}\n\n{_text(facts)}\n\n{fence}text\n{lines}\n{fence}"


def _remarks(report: Report, limit: int) -> Iterator[str]:
    remarks = wording.remarks(report)
    if any(remarks.values()):
        yield "## Remarks"
    for title, lines in remarks.items():
        if lines:
            yield _folded(f"{title} ({len(lines):,})", _bullets(lines, limit // 4 or 1))


def _table(
    headers: Sequence[str], rows: Sequence[Sequence[str]], align: Sequence[str], limit: int | None
) -> str:
    if not rows:
        return ""
    head, *body = ([cell.replace("|", r"\|") for cell in row] for row in [headers, *rows[:limit]])
    table = tabulate(body, head, "pipe", disable_numparse=True, colalign=align)
    return table + _more(len(rows) - len(body))


def _bullets(lines: Sequence[str], limit: int | None) -> str:
    shown = lines[:limit]
    return "\n".join(f"- {_text(line)}" for line in shown) + _more(len(lines) - len(shown))


def _more(hidden: int) -> str:
    return f"\n\n… and {hidden:,} more in `report.html`." if hidden else ""


def _folded(title: str, *blocks: str) -> str:
    return "\n\n".join([f"<details><summary>{title}</summary>", *blocks, "</details>"])


def _text(text: str) -> str:
    """Visible text as inline Markdown."""
    words = text.split()
    return " ".join(w if w in "·…+→–" or _PLAIN_WORD.fullmatch(w) else _code(w) for w in words)


def _code(word: str) -> str:
    ticks, space = _backticks(word, 1), " " * ("`" in word)
    return f"{ticks}{space}{word}{space}{ticks}"


def _backticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _join(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
