import json
import shlex
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from markdown_it import MarkdownIt

from tokparity.cli import schemas
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import NotRun, Tally, TokenizerFile
from tokparity.reports import junit, markdown, matrix, page, terminal, wording
from tokparity.reports.store import read_report, write_report

SCHEMA = Path(__file__).parents[3] / "schemas" / "report.schema.json"
SHOWN = ["<script>", "a|b", r"\u0000", r"\u001b[31m", r"\u202eevil"]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def as_github_shows(source):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(source))


VIEWS = {
    "terminal": (lambda report: terminal.summary(report, Path("out")), str),
    "markdown": (markdown.render, lambda source: as_github_shows(source).text),
    "table": (markdown.render_table, lambda source: as_github_shows(source).text),
    "html": (page.render, lambda source: Page(source).text),
    "junit": (junit.render, lambda source: "".join(ElementTree.fromstring(source).itertext())),
}


@pytest.mark.parametrize("view", VIEWS)
def test_hostile_text_is_visible_in_every_view(view, nasty_report):
    render, read = VIEWS[view]
    source = render(nasty_report)
    assert not set(source) & set("\x00\x1b\u202e\uffff")
    text = read(source)
    assert [token for token in SHOWN if token not in text] == []


@pytest.mark.parametrize("render", [markdown.render, markdown.render_table])
def test_hostile_text_makes_no_markdown(render, nasty_report):
    source = render(nasty_report)
    tags = as_github_shows(source).tags
    assert not {"script", "img", "a", "em", "s"} & set(tags)
    assert tags.count("h1") == 1
    assert tags.count("table") == (4 if render is markdown.render else 5)
    assert "`@someone`" in source
    assert "`www.x.test`" in source


def test_a_bar_does_not_split_a_table_cell(make):
    source = markdown.render(make.report(pairings=[make.pairing(row=r"a|b \|")]))
    assert "a|b \\|\n◐" in as_github_shows(source).text


def test_hostile_text_makes_no_html(nasty_report):
    tags = Page(page.render(nasty_report)).tags
    assert (tags.count("script"), tags.count("img")) == (1, 0)


def test_a_command_to_copy_has_no_more_words_than_it_shows(make):
    finding = make.finding("x; rm -r $(pwd)\n'")
    command = wording.next_steps(finding, make.report(finding), Path("my dir"))["Reproduce"]
    assert shlex.split(command)[3:] == [r"x; rm -r $(pwd)\n'", "--report", "my dir/report.json"]


def test_markdown_fits_a_comment_however_large_the_report(make):
    long = "語`" * 5000
    findings = [
        make.finding(
            str(index),
            summary=long,
            seen_in={f"{index}{long[:400]}": 1},
            request=Request("encode_batch", inputs=((long, long),) * 50),
            actual=Outcome("panic", message=long),
        )
        for index in range(200)
    ]
    source = markdown.render(make.report(*findings, notices=[long] * 200))
    assert len(source.encode()) <= markdown.MAX_BYTES < 65_536
    assert "200 new findings" in source
    assert "encode_batch(" in source


def test_the_summary_shows_the_input_both_answers_and_the_next_step(make):
    assert terminal.summary(make.report(make.finding()), Path("reports/latest")) == (
        """\
FAIL: 1 new finding in 100 comparisons (seed 7, took 0 s)

tokie 0.1.4 against tokenizers 0.23.3
  compared      97 agreed, 0 refused by both, 3 differed; inputs: generated
  not compared  5 unsupported

tokie-1 (new, ordinary text)
  Summary of tokie-1.
  file        normalizer=Lowercase(), model=BPE(vocab={"a": 0, "b": 1, "A": 2})
  input       encode("bA")
  tokenizers  ids [1 "b", 0 "a"]
  tokie       ids [1 "b", 2 "A"]
                          ^ item 1
  seen        3 times, in model.json

Reproduce:       tokparity report script tokie-1
Keep as a test:  tokparity case promote tokie-1
Accept all:      tokparity known accept reports/latest/report.json --into FILE --reason TEXT

Report: reports/latest/report.html (also .md, .json and junit.xml)"""
    )


def test_the_summary_stays_short_and_no_target_crowds_out_another(make):
    findings = [make.finding(f"tokie-{n}") for n in range(100)]
    findings += [make.finding(f"gap-{n}", impact="gap in support") for n in range(100)]
    findings += [make.finding("iree-0", target="iree", impact="rare text")]
    text = terminal.summary(make.report(*findings), Path("out"))
    assert len(text.splitlines()) < 60
    assert "iree-0" in text
    assert "tokie refuses 100 kinds of file, involving Lowercase" in text


def test_an_older_report_that_never_reached_a_file_is_no_pass(make, tmp_path):
    files = [TokenizerFile("model.json", "0"), TokenizerFile("late.json", "1")]
    write_report(make.report(files=files), tmp_path)
    report = read_report(tmp_path)
    assert (report.exit_code, [entry.what for entry in report.not_run]) == (2, ["late.json"])
    assert [cell.state for cell in matrix.by_tokenizer(report)["late.json"]] == ["none"]


def test_a_stale_known_difference_prints_its_repair(make):
    report = make.report(make.finding(status="fixed", known_in="known.yaml"))
    text = terminal.summary(report, Path("out"))
    assert text.startswith("FAIL: 1 stale known difference")
    assert "tokparity known prune out/report.json" in text


@pytest.mark.parametrize(
    ("finding", "changes", "word", "failures", "errors"),
    [
        (None, {}, "PASS", 0, 0),
        ({"status": "known"}, {}, "PASS", 0, 0),
        ({"status": "fixed"}, {}, "PASS", 0, 0),
        ({}, {}, "FAIL", 1, 0),
        ({}, {"pairings": []}, "FAIL", 1, 0),
        ({"status": "fixed", "known_in": "k.yaml"}, {}, "FAIL", 1, 0),
        (None, {"comparisons": 0, "pairings": []}, "INCOMPLETE", 0, 1),
        (None, {"complete": False}, "INCOMPLETE", 0, 1),
        (None, {"complete": False, "not_run": [NotRun("iree", "outage")]}, "INCOMPLETE", 0, 1),
    ],
)
def test_every_view_gives_the_same_verdict(make, finding, changes, word, failures, errors):
    report = make.report(*([] if finding is None else [make.finding(**finding)]), **changes)
    assert terminal.summary(report, Path("out")).startswith(word)
    assert f" {word}: " in markdown.render(report).splitlines()[0]
    assert f"<title>{word} " in page.render(report)
    suites = ElementTree.fromstring(junit.render(report))
    assert (int(suites.get("failures")), int(suites.get("errors"))) == (failures, errors)


def test_the_matrix_blames_only_what_a_finding_names(make):
    gap = {"stage": "load", "component": "WordLevel", "trigger": ["model:WordLevel"]}
    report = make.report(make.finding(), make.finding("gap", impact="gap in support", **gap))
    report.pairings[0].coverage.components["padding"] = Tally(agreed=1)
    report.pairings[0].coverage.components["decoder:Fuse"] = Tally(both_refused=9, unsupported=9)
    assert [(row, cell.state) for row, (cell,) in matrix.by_component(report).items()] == [
        ("normalizer:Lowercase", "new"),
        ("model:BPE", "mixed"),
        ("model:WordLevel", "refused"),
        ("padding", "agreed"),
        ("decoder:Fuse", "none"),
    ]


def test_the_published_schema_is_current():
    assert SCHEMA.read_text("utf-8") == schemas.render("report"), (
        f"run: python -m tokparity.cli.schemas report > {SCHEMA}"
    )


def test_a_written_report_reads_back_and_fits_the_schema(nasty_report, tmp_path):
    write_report(nasty_report, tmp_path)
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {"report.json", "report.md", "report.html", "junit.xml"}
    assert read_report(tmp_path) == nasty_report
    validator = jsonschema.Draft202012Validator(json.loads(SCHEMA.read_bytes()))
    data = json.loads((tmp_path / "report.json").read_bytes())
    validator.validate(data)
    assert not validator.is_valid(data | {"findings": [{"id": "x"}]})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot read the report"),
        (b'{"format": 1, "comp', "is not a tokparity report"),
        (b'{"format": 1}', "missing required field"),
        (b"\x80", "is not a tokparity report"),
        (b'{"format": 2, "findings": 0}', "Upgrade tokparity"),
    ],
)
def test_a_bad_report_is_named_for_what_it_is(content, message, tmp_path):
    if content:
        (tmp_path / "report.json").write_bytes(content)
    with pytest.raises(TokparityError, match=message):
        read_report(tmp_path)


def test_a_refused_file_of_the_users_is_named_with_the_reason(make):
    def gap(id_, file):
        refusal = Outcome("refusal", message=f"lacks\n\n{id_}")
        return make.finding(id_, impact="gap in support", actual=refusal, seen_in={file: 1})

    first = gap("one", "fixture:bert")
    first.variants = [gap("two", "mine.json")]
    files = [TokenizerFile(name, "") for name in ("fixture:bert", "mine.json")]
    report = make.report(first, files=files)
    for text in (terminal.summary(report, Path()), markdown.render(report)):
        assert "tokie refuses mine.json (two): lacks two" in text
        assert "lacks one" not in text
