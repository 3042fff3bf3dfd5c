"""A report as the owner of a model reads it."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from msgspec.structs import replace

from tokparity.core.errors import UnavailableError
from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import Against, Example, ModelAnswer, NotRun, RuleFacts, Share
from tokparity.core.side_by_side import line_up
from tokparity.core.visible import quoted
from tokparity.files.yaml_io import dump_yaml
from tokparity.reports import junit, markdown, page, terminal, wording
from tokparity.reports.merge import merge
from tokparity.reports.script import render
from tokparity.reports.store import write_report
from tokparity.targets.registry import resolve

LATEST = Path("reports/latest")
VIEWS = [lambda r: terminal.summary(r, LATEST), markdown.render, page.render, junit.render]
EXAMPLE = Example(
    model="mine/tokenizer.json",
    request=Request("encode", text="Ab"),
    expected=Outcome(value={"ids": [0, 1]}),
    actual=Outcome(value={"ids": [2, 1]}),
    origin="reviews.csv, record 12",
    tokens={0: "a", 1: "b", 2: "A"},
)
SAME = ModelAnswer(
    name=EXAMPLE.model,
    target="tokie",
    verdict="same",
    documents=Share(13_608, 0),
    also_differs=["offsets"],
    lacks=["word_ids"],
)


@pytest.fixture
def toyless(make):
    def finding(example=EXAMPLE, **changes):
        witness = {key: getattr(example, key) for key in ("request", "expected", "actual")}
        return make.finding(tokenizer="", example=example, **witness | changes)

    return finding


@pytest.fixture
def model(make, tokparity):
    path = Path(EXAMPLE.model)
    path.parent.mkdir()
    path.write_text(make.finding().tokenizer)
    return path


def run(script, *arguments):
    command = [sys.executable, "-", *arguments]
    result = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
    return result.returncode, " ".join(result.stdout.split())


@pytest.mark.parametrize("view", VIEWS)
def test_the_answer_comes_first_then_the_example_then_the_toy(make, view):
    text = view(make.report(make.finding(example=EXAMPLE), models=[SAME]))
    parts = ["0 of 13,608 differ", "offsets", "word_ids", "run again with", "record 12"]
    places = [text.index(part) for part in [*parts, "no settings", "Toy witness", "Lowercase()"]]
    assert places == sorted(places)


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_says_what_was_compared(make, toyless, view):
    example = replace(EXAMPLE, request=Request("encode", text="A", truncation={"max_length": 0}))
    against = Against(name="new.json", sha256="", changes=["Two tokens were added"])
    unchecked = ModelAnswer(name="other", target="tokie", why_not="it never loaded")
    text = view(make.report(toyless(example), models=[unchecked], against=against, fields=["ids"]))
    for part in (
        "compared only ids",
        "new.json",
        "Two tokens were added",
        "it never loaded",
        "max_length",
    ):
        assert part in text
    assert "Toy witness" not in text
    assert "no settings" not in text


def test_a_model_that_differs_is_not_red_in_junit_once_that_is_known(make):
    report = make.report(make.finding(status="known"), models=[replace(SAME, verdict="differs")])
    suites = ElementTree.fromstring(junit.render(report))
    assert (report.exit_code, suites.get("failures"), suites.get("errors")) == (0, "0", "0")
    assert suites.find("testsuite/testcase/skipped").get("message") == "ids: differs"


def test_many_models_keep_the_terminal_short_and_hide_none_that_differs(make):
    models = [replace(SAME, name=f"{'long/' * 20}m{n}") for n in range(50)]
    models[-1].verdict = "differs"
    report = make.report(models=models)
    lines = terminal.summary(report, LATEST).splitlines()
    assert len(lines) < 40
    assert "/m49" in lines[3]
    assert markdown.render_table(report).count("/m17") == 2


def test_the_parity_table_opens_with_the_scoreboard_and_loses_no_answer(make):
    rules = {"nfc.composes": RuleFacts(text="It composes.", page="normalizers")}
    report = make.report(models=[SAME], rules=rules, not_run=[NotRun("gated", "no token")])
    text = markdown.render_table(report)
    places = [text.index(part) for part in ("## Rules", "## Models", "0 of 13,608", "no token")]
    assert places == sorted(places)


def test_the_corpus_ranks_first_and_then_what_needs_no_settings(make):
    with_pair = replace(EXAMPLE, request=Request("encode", text="a", pair="b"))
    decoding = replace(EXAMPLE, request=Request("decode", ids=(1,)))
    findings = [
        make.finding("toy", impact="loses text"),
        make.finding("pair", impact="dies", example=with_pair),
        make.finding("fixture", example=replace(EXAMPLE, model="fixture:bert"), documents=9),
        make.finding("decoding", impact="loses text", example=decoding),
        make.finding("plain", impact="rare text", example=EXAMPLE),
        make.finding("corpus", impact="rare text", example=with_pair, documents=1),
    ]
    expected = ["corpus", "plain", "decoding", "toy", "pair", "fixture"]
    assert [f.id for f in wording.ranked(findings)] == expected


def test_a_merge_adds_answers_and_keeps_a_witness_with_its_example(make, toyless):
    against, longer = Against(name="n", sha256=""), Request("encode", text="Abbb")
    differs = replace(SAME, verdict="differs", documents=Share(2, 1))
    parts = [
        make.report(toyless(example), models=[answer], against=against, fields=["ids"])
        for example, answer in ((replace(EXAMPLE, request=longer), SAME), (EXAMPLE, differs))
    ]
    merged = merge(parts)
    assert [(m.verdict, m.documents) for m in merged.models] == [("differs", Share(13_610, 1))]
    assert (merged.against, merged.fields) == (against, ["ids"])
    assert [(f.request, f.example) for f in merged.findings] == [(EXAMPLE.request, EXAMPLE)]
    mixed = merge([parts[0], make.report()])
    assert (mixed.against, mixed.fields, len(mixed.notices)) == (None, [], 2)


def test_a_finding_without_a_toy_is_not_seen_rather_than_fixed(make, toyless, tokparity, faulty):
    sides = [make.pairing(faulty, "unknown")]
    write_report(make.report(toyless(target=faulty), pairings=sides), Path("old"))
    write_report(make.report(pairings=sides), Path("new"))
    result = tokparity("report", "compare", "old", "new", "--target", faulty)
    assert "0 fixed, 0 lasting, 1 not seen" in result.out
    assert not Path("imported").exists()


def test_the_script_of_an_example_loads_the_model(make, tokparity, model, faulty):
    write_report(make.report(make.finding(target=faulty, example=EXAMPLE)), LATEST)
    script = tokparity("report", "script", "tokie", "--example").out
    assert "Lowercase" not in script.partition("import json")[2]
    differ = (1, "reference gives [0, 1] target gives [2, 1] They differ.")
    assert run(script) == differ
    worker = render(make.report(), make.finding(target="cmd:x", example=EXAMPLE), example=True)
    assert run(worker, shlex.join(resolve(faulty, print).command)) == differ
    model.unlink()
    assert run(script)[0] == 2


def test_a_class_without_from_str_gets_the_folder(make, toyless, model):
    Path("whole.py").write_text(
        "import tokenizers\n"
        "class T:\n"
        "    from_folder = lambda path: tokenizers.Tokenizer.from_file(path + '/tokenizer.json')\n"
    )
    assert run(render(make.report(), toyless(target="py:whole:T")))[0] == 0


def test_each_side_loads_its_own_file(make, toyless, model):
    Path("new.json").write_text(json.dumps(json.loads(model.read_text()) | {"normalizer": None}))
    report = make.report(against=Against(name="new.json", sha256=""))
    script = render(report, toyless(target="tokenizers"))
    assert run(script) == (1, "reference gives [0, 1] target gives [2, 1] They differ.")


def test_a_promoted_example_names_its_model(make, tokparity, model):
    write_report(make.report(make.finding(example=EXAMPLE), make.finding("bare")), LATEST)
    assert tokparity("case", "promote", "tokie", "--example").code == 0
    assert "../mine/tokenizer.json" in Path("cases/regressions.yaml").read_text()
    assert "1 case matched" in tokparity("case", "check").out
    result = tokparity("case", "promote", "bare", "--example")
    assert (result.code, "has no example" in result.err) == (2, True)


def test_findings_are_listed_filtered_and_printed(make, tokparity):
    findings = [make.finding("one", example=EXAMPLE), make.finding("two", status="known")]
    write_report(make.report(*findings), LATEST)

    def ids(*options):
        _, *rows = tokparity("report", "show", *options).out.splitlines()
        return [row.split()[0] for row in rows]

    assert ids("--list") == ["one", "two"]
    assert ids("--model", "mine") == ["one"]
    assert ids("--status", "known", "--stage", "normalizer", "--target", "tokie") == ["two"]
    assert "script one --example" in tokparity("report", "show", "--finding", "on").out
    result = tokparity("report", "show", "--model", "yours")
    assert (result.code, "mine/tokenizer.json" in result.err) == (2, True)


def test_nothing_prints_megabytes(make, tokparity):
    long = "x" * 2_000_000
    request = Request("encode_batch", inputs=((("y" * 200,) * 20,) * 2,) * 20 + ((long,),))
    answers = {"expected": Outcome(value={"ids": [[1] * 100_000]}), "request": request}
    example = replace(EXAMPLE, origin=long, actual=Outcome("panic", message=long), **answers)
    tokenizer = json.dumps({"model": {"vocab": {long: 0}}})
    finding = make.finding(tokenizer=tokenizer, example=example, summary=long, **answers)
    write_report(make.report(finding, models=[replace(SAME, name=long, lacks=[long])]), LATEST)
    views = [("--format", view) for view in ("text", "markdown", "junit", "table", "html")]
    for options in [*views, ("--list",), ("--finding", "tokie")]:
        limit = 60_000 if "html" in options else 10_000
        assert 100 < len(tokparity("report", "show", *options).out) < limit


def test_look_alikes_are_escaped_and_ordinary_text_is_not():
    assert quoted("\u037e\ufb01\u212b\u0378\ue000") == r'"\u037e\ufb01\u212b\u0378\ue000"'
    assert quoted("\u1112\u1161") == '"\u1112' + r'\u1161"'
    for text in ("caf\xe9\u2026", "\u4f60\uff0c\u597d", "\ud55c\u314b", "\u0e17\u0e33", "m\xb2"):
        assert quoted(text) == f'"{text}"'
    assert "\ufb01" in dump_yaml({"text": "\ufb01"})


def test_sides_that_may_look_alike_get_code_points():
    for field, left, right in (("text", "b\u0430", "ba"), ("tokens", ["b\u0430"], ["ba"])):
        lines = line_up(Outcome(value={field: left}), Outcome(value={field: right})).lines()
        assert lines[-1].endswith("(U+0430 against U+0061)")


def test_the_owners_workflow_runs_their_model_corpus_and_cases(make, tokparity, model):
    docs = (Path(__file__).parents[3] / "docs/nightly.md").read_text("utf-8")
    (source,) = [block for block in docs.split("```yaml") if block.startswith("\nname: Models")]
    workflow = yaml.safe_load(source.partition("```")[0])
    (step,) = [s for s in workflow["jobs"]["models"]["steps"] if s.get("name") == "Compare"]
    Path("corpus.txt").write_text("ab\n")
    tokparity("case", "add", model, "ba", "--to", "cases/mine.yaml")
    values = {"MODELS": "mine", "CORPUS": "corpus.txt", "TARGETS": "puretok", "BUDGET": "0"}
    values |= {"COLUMN": "", "CONVERTED": "mine=mine"}
    command = f'tokparity() {{ {shlex.quote(sys.executable)} -m tokparity "$@"; }}\n{step["run"]}'
    assignments = "".join(f"{k}={shlex.quote(v)}\n" for k, v in (workflow["env"] | values).items())
    for _ in range(2):
        subprocess.run(["bash", "-ec", assignments + command], check=True, capture_output=True)
    report = json.loads(Path("parity/report.json").read_bytes())
    assert {"cases", "corpus"} <= report["pairings"][0]["coverage"]["sources"].keys()
    assert report["changes"] is not None
    assert len(report["runs"]) == 2
    mistyped = f"{assignments}CONVERTED=mine=absent.gguf\n{command}"
    assert subprocess.run(["bash", "-ec", mistyped], capture_output=True).returncode


def test_what_a_target_lacks_is_said_once_with_its_fields_first(make):
    lacks = [*(f"operation{n}" for n in range(20)), "offsets"]
    report = make.report(models=[replace(SAME, name=name, lacks=lacks) for name in "ab"])
    for view in VIEWS[:3]:
        assert view(report).count("does not offer offsets, operation0") == 1


@pytest.mark.network
@pytest.mark.parametrize("spec", ["transformers", "openvino", "onnxruntime-extensions"])
def test_a_runtimes_script_gives_the_references_ids_on_plain_text(make, toyless, spec):
    try:
        python = resolve(spec, print).command[0]
    except UnavailableError as error:
        pytest.skip(str(error))
    example = replace(EXAMPLE, model="hub:HuggingFaceTB/SmolLM2-135M-Instruct")
    script = render(make.report(), toyless(example, target=spec))
    # Its environment may lack the Hub's client, so the folder is fetched here.
    definitions = {}
    exec(script.partition("\nexpected = ")[0], definitions)
    try:
        folder = definitions["folder_of"](example.model)
    except SystemExit as error:
        pytest.skip(str(error))
    local = render(make.report(), toyless(replace(example, model=folder), target=spec))
    source = local.partition("\ndef show")[0] + "\nprint(target())"
    result = subprocess.run([python, "-I", "-"], input=source, capture_output=True, text=True)
    assert json.loads(result.stdout) == definitions["reference"]()
