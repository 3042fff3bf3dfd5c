"""Lists and reports follow a fault from one version of a target to the next."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "released/stored"
TEXTS = ["The Cat costs 5$"]
# The same implementation under another command line, as each release of a package has.
WORKER = """
import json, sys
import mine

def answer(request):
    global tokenizer
    try:
        if request["op"] == "load":
            tokenizer = mine.Tokenizer.from_str(request["tokenizer"])
            return {"value": {}}
        return {"value": {"ids": tokenizer.encode(request["text"]).ids}}
    except BaseException as error:
        return {"kind": "refusal" if isinstance(error, Exception) else "panic", "message": ""}

hello = {"protocol": 1, "name": "mine", "version": mine.__version__, "capabilities": ["encode"]}
print(json.dumps(hello), flush=True)
for line in sys.stdin.buffer:
    print(json.dumps([answer(request) for request in json.loads(line)]), flush=True)
"""


def release(project, version, *faults):
    Path("worker.py").write_text(WORKER)
    project.release(*faults, version=version)
    project.target = f"cmd:{shlex.join([sys.executable, 'worker.py', version])}"


def kinds(changes):
    names = ("new", "fixed", "lasting", "not_seen")
    return {name: [m["id"] for m in changes[name]] for name in names if changes[name]}


def test_a_list_shows_what_the_next_version_fixed_and_what_is_new(project):
    project.accepted("keeps case", "closes twice")
    project.release("closes twice", "loses z", version="1.1")
    result = project.run_on(["a lazy cat"])
    by_status = {f.status: f for f in result.report.findings if f.acceptance}
    assert (result.code, sorted(by_status)) == (1, ["fixed", "known", "new"])
    assert "lowercase" in by_status["fixed"].summary
    assert "TemplateProcessing" in by_status["known"].summary

    assert project.accept().code == 0  # which records the fix too
    result = project.run_on(["a lazy cat"])
    assert (result.code, by_status["fixed"].id in result.statuses) == (0, False)


def test_a_fault_that_was_fixed_and_pruned_may_not_come_back(project):
    project.accepted("keeps case", "closes twice")
    project.release("keeps case")
    assert project.run_on(["a"]).code == 1
    assert project.call("known", "prune").code == 0
    assert project.run_on(["a"]).code == 0
    project.release("closes twice", "keeps case")
    assert project.run_on(["a"], file="fixture:floppy-bpe").code == 1  # only the pins can tell


def test_an_entry_for_a_later_version_is_ignored_with_a_notice(project):
    project.accepted("keeps case")
    text = project.known.read_text()
    project.known.write_text(text.replace("    reference:", '    version: "2.0"\n    reference:'))
    result = project.run_on(TEXTS)
    assert (result.code, "known.yaml: ignored 1 entry, about" in result.said) == (1, True)
    project.release("keeps case", version="2.1")
    result = project.run_on(TEXTS)
    assert (result.code, "ignored" in result.said) == (0, False)


def test_a_baseline_and_compare_follow_a_fault_across_versions(project):
    release(project, "1.0", "keeps case", "closes twice")
    old = project.run_on(TEXTS).report.findings
    cased, closing = (
        next(f.id for f in old if f.stage == stage) for stage in ("normalizer", "post_processor")
    )
    shutil.copytree("reports/latest", "old")

    release(project, "1.1", "closes twice", "loses $")
    (dollars,) = set(project.run_on(TEXTS).statuses) - {closing}
    expected = {"new": [dollars], "fixed": [cased], "lasting": [closing]}
    compare = "report", "compare", "old", "reports/latest", "--format", "json"
    assert kinds(json.loads(project.call(*compare, "--target", project.target).said)) == expected

    project.run_on(TEXTS, "--baseline", "old")
    assert kinds(json.loads(Path("reports/latest/report.json").read_bytes())["changes"]) == expected


@pytest.mark.parametrize(("fault", "kind"), [("nfc_skipped", "lasting"), ("none", "fixed")])
def test_a_report_of_the_first_release_is_a_baseline(project, fault, kind):
    project.target = f"py:tokparity.bench.planted:{fault}"
    old = (STORED / "report.json").read_text(encoding="utf-8").replace("nfc_skipped", fault)
    Path("old.json").write_text(old, encoding="utf-8")
    project.run_on(["plain"], "--baseline", "old.json")  # which does not meet the fault by itself
    changes = json.loads(Path("reports/latest/report.json").read_bytes())["changes"]
    assert {name: len(ids) for name, ids in kinds(changes).items()} == {kind: 1}


def test_two_targets_with_one_fault_are_told_apart(project):
    shutil.copy("mine.py", "yours.py")
    project.release("keeps case")
    targets = "py:mine:Tokenizer", "py:yours:Tokenizer"
    result = project.run_on(TEXTS, "--target", targets[0], "--target", targets[1])
    (id_,) = result.statuses
    assert f"report script {id_} --target py:" in result.said
    for command in (("report", "script"), ("case", "promote")):
        refused = project.call(*command, id_)
        assert (refused.code, ", ".join(targets) in refused.said) == (2, True)
        assert project.call(*command, id_[:5], "--target", targets[1]).code == 0
    assert "yours" in Path("cases/regressions.yaml").read_text()
    assert "mine" not in project.call("report", "script", id_, "--target", targets[1]).said

    assert project.accept().code == 0
    assert project.run_on(TEXTS, "--target", targets[0], "--target", targets[1]).code == 0
