import shlex
import signal
import sys

import pytest

from tokparity import bundle
from tokparity.core.batch import Batch, Subject
from tokparity.core.protocol import Request
from tokparity.engine import run as engine
from tokparity.engine.checker import Checker
from tokparity.engine.options import Options
from tokparity.engine.plan import Plan
from tokparity.engine.run import run


def test_a_wrong_target_fails_and_the_report_shows_the_input_and_both_answers(project):
    project.plant("dollars")
    result = project.call(
        *("run", "fixture:bert-wordpiece", "--target", "py:mine:Tokenizer"),
        *("--examples", "40", "--seed", "0", "--jobs", "2", "--fail-fast"),
    )
    assert result.returncode == 1
    report = project.report()
    assert (report["format"], report["complete"], report["seed"]) == (1, True, 0)
    (finding,) = report["findings"]
    assert finding["request"] == {"op": "encode", "text": "$"}
    assert finding["expected"]["value"]["ids"] != finding["actual"]["value"]["ids"] == []
    assert (finding["status"], finding["impact"]) == ("new", "loses text")
    assert finding["id"] in project.report("report.md")
    assert 'encode("$")' in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere.json"], "nowhere.json does not exist"),
        (["--target", "purtok"], "Did you mean puretok?"),
        (["--target", "py:absent:Tokenizer"], "absent"),
        (["--column", "text"], "Give the --corpus too"),
        (["--shard", "3/2"], "is no shard"),
        (["--corpus", "nowhere.txt"], "nowhere.txt does not exist"),
        (["--known", "nowhere.yaml"], "no known differences at"),
        (["--out", "mine.py/report"], "cannot write into"),
    ],
)
def test_a_wrong_call_exits_2_with_one_message(project, arguments, message):
    result = project.call("run", "--no-cases", "--jobs", "1", *arguments)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert line.startswith("error: ")
    assert message in line


def test_a_target_that_supports_nothing_does_not_pass(project):
    (project.path / "idle.py").write_text(
        "import sys\n"
        """print('{"protocol":1,"name":"","version":"","capabilities":[]}', flush=True)\n"""
        "for line in sys.stdin: print('[{}]', flush=True)\n"
    )
    target = f"cmd:{shlex.quote(sys.executable)} idle.py"
    result = project.call("run", "fixture:floppy-bpe", "--target", target, "--examples", "2")
    assert result.returncode == 2
    assert "nothing was compared" in result.stdout


def test_a_hang_and_an_abort_become_findings_and_the_rest_is_still_compared(project):
    project.plant("hangs", "aborts")
    result = project.run_on(["fine", "a # b", "also fine", "a@b"], "--timeout", "1")
    assert result.returncode == 1
    findings = [each for f in project.report()["findings"] for each in (f, *f["variants"])]
    found = {f["actual"]["kind"]: f["request"]["text"] for f in findings}
    assert found == {"crash": "#", "timeout": "@"}
    assert project.report()["pairings"][0]["coverage"]["total"]["agreed"] >= 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_leaves_a_valid_report_marked_incomplete(project):
    (project.path / "titled.json").write_text(
        'A title\n{"model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}}'
    )
    process = project.start("run", "titled.json", "--seconds", "100", "--jobs", "2")
    assert "titled.json" in process.stderr.readline()
    assert "searching" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors) == (2, False)
    assert project.report()["complete"] is False
    assert project.report()["comparisons"] > 0


def test_the_reference_against_itself_gives_no_finding_and_a_count_bound_run_repeats():
    options = Options(targets=["tokenizers"], cases=(), examples=60, seed=3)
    first, second = run(options), run(options)
    assert first.findings == []
    assert first.exit_code == 0
    coverage = first.pairings[0].coverage
    assert coverage.sources.keys() == {"generated", "drawn", "sweep"}
    assert coverage.components["model:BPE"].compared > 0
    assert coverage == second.pairings[0].coverage


def test_a_finding_is_fixed_only_once_its_witness_passes(project):
    project.plant("dollars")
    project.run_on(["a $ b"])
    (finding,) = project.report()["findings"]
    baseline = ("--baseline", "reports/latest/report.json")

    assert project.run_on(["nothing to see"], *baseline).returncode == 1
    assert [(f["id"], f["status"]) for f in project.report()["findings"]] == [
        (finding["id"], "new")
    ]

    project.plant()
    assert project.run_on(["nothing to see"], *baseline).returncode == 0
    assert [f["status"] for f in project.report()["findings"]] == ["fixed"]


def test_a_file_that_does_not_load_gets_no_more_of_the_budget():
    files = ["fixture:musiclang-bpe.web-page", "fixture:floppy-bpe"]
    report = run(Options(tokenizers=files, examples=8, seed=0))
    refused, loaded = (report.pairings[0].coverage.tokenizers[file.name] for file in report.files)
    assert (refused.compared, refused.both_refused) == (1, 1)
    assert loaded.agreed > 100


def test_a_death_is_avoided_only_while_it_is_common(project, monkeypatch):
    project.plant("aborts")
    monkeypatch.chdir(project.path)
    subject = Subject("test", (bundle.FIXTURES / "floppy-bpe.txt").read_text(encoding="utf-8"))
    deadly, harmless = Request("encode", text="#"), Request("encode", text="a")
    with Checker("py:mine:Tokenizer", "tokenizers") as checker:
        verdicts = [
            checker.check(Batch(subject, requests), "drawn").comparisons[1].verdict
            for requests in ([deadly], [deadly, *[harmless] * 2000], [deadly])
        ]
    assert verdicts == ["differed", "unsupported", "differed"]


def test_a_target_that_cannot_add_special_tokens_is_asked_without_them(project):
    source = project.path / "mine.py"
    picky = """def encode(self, text, add_special_tokens=True):
        if add_special_tokens:
            raise NotImplementedError"""
    plain = source.read_text().replace("encode(text)", "encode(text, add_special_tokens=False)")
    source.write_text(plain.replace("def encode(self, text):", picky))
    project.plant("dollars")
    assert project.run_on(["5$"]).returncode == 1
    (finding,) = project.report()["findings"]
    assert finding["request"] == {"op": "encode", "text": "$", "add_special_tokens": False}


@pytest.mark.parametrize(("named", "is_cut"), [(["fixture:llama-bpe"], True), ([], False)])
def test_long_reductions_shorten_only_a_search_of_named_files(monkeypatch, named, is_cut):
    class Overdrawn(engine._Run):
        def _open_pairings(self, stack):
            super()._open_pairings(stack)
            self._seconds_reducing = 1000.0

    searched = []
    monkeypatch.setattr(engine, "_Run", Overdrawn)
    monkeypatch.setattr(Plan, "search", lambda _: iter(lambda: searched.append(True), None))
    report = run(Options(tokenizers=named, cases=(), seconds=60, jobs=1, records_pins=False))
    assert searched
    assert any("took 45 s from the search" in notice for notice in report.notices) == is_cut
