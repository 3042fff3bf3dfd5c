"""`run` and `report merge`: each way to a false PASS, and the message that it gets instead."""

import json
from pathlib import Path

import pytest

from tokparity import bundle
from tokparity.core.errors import UnavailableError
from tokparity.core.protocol import Request
from tokparity.findings.comparer import Comparer
from tokparity.findings.witness import Witness
from tokparity.format.building import byte_level
from tokparity.reports.store import read_report
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

DOCUMENTS = [f"doc {number}" for number in range(30)]
LATEST = Path("reports/latest")


def test_a_sound_target_passes_on_every_kind_of_input(scene, run):
    inputs = "--corpus", scene.corpus(DOCUMENTS), "--cases", scene.cases("text: a", "ids: [1]")
    assert run("words.json", "covid.json", *inputs, "--examples", "2")[0] == 0


def test_twin_added_tokens_do_not_blind_the_model(scene, run):
    scene.mood("garble")
    assert run("covid.json", "--examples", "1")[0] == 1


@pytest.mark.parametrize(
    ("file", "deed", "message"),
    [
        ("dropout.json", "garble", "at random (BPE dropout). Test a copy"),
        ("unloadable.json", "", "both sides refuse the file"),
        ("words.json", "decline", "the target does not support encode("),
        ("words.json", "decline to load", "the target does not support the file (not yet)"),
    ],
)
def test_a_file_without_ids_is_not_carried_by_decoding_or_by_another_file(
    scene, run, file, deed, message
):
    scene.mood(deed, file=file)
    code, output = run("merges.json", file, "--examples", "4")
    assert code == 2
    assert f"{file}: no ids were compared" in output
    assert message in output


def test_a_run_without_ids_is_not_carried_by_decoding(scene, run):
    scene.mood("decline")
    code, output = run("--no-cases", "--examples", "4")
    assert (code, "no ids were compared" in output) == (2, True)
    assert read_report(LATEST).comparisons > 0


def test_a_run_that_asks_for_no_ids_needs_what_it_does_ask_for(scene, run):
    only_decoding = "--cases", scene.cases("ids: [1]"), "--seconds", "0"
    assert run(*only_decoding)[0] == 0
    scene.mood("decline to decode")
    assert run(*only_decoding)[0] == 2


def test_a_case_may_show_a_refusal(scene, run):
    assert run("--cases", scene.cases("text: a", tokenizer="refusing.json"), "--seconds", 0)[0] == 0


def test_a_file_that_nothing_asks_about_says_how_to_ask(run):
    code, output = run("words.json", "--seconds", "0")
    assert (code, "Give the search a budget" in output) == (2, True)


def test_the_last_of_many_files_is_reached_on_any_budget(scene, run):
    names = [f"{number}.json" for number in range(8)]
    for name in names:
        Path(name).write_text(Path("words.json").read_text())
    scene.mood("garble", file="merges.json")
    assert run(*names, "merges.json", "--seconds", "0.001")[0] == 1


@pytest.mark.parametrize(("deed", "times"), [("hang", 2), ("crash", None)])
def test_the_rest_of_a_corpus_is_asked_after_a_death(scene, run, deed, times):
    scene.mood(deed, text="doc 3$" if times else "doc 1.?$", times=times)
    code, output = run(
        "words.json", "--corpus", scene.corpus(DOCUMENTS), "--seconds", "0", "--timeout", "0.5"
    )
    assert "doc 29" in {entry.text for entry in scene.log()}
    assert code == (2 if times else 1)
    assert ("answered when asked again" in output and "--timeout" in output) == bool(times)


def test_a_document_that_the_target_declines_is_missing(scene, run):
    scene.mood("decline", text="doc 2.")
    code, output = run("words.json", "--corpus", scene.corpus(DOCUMENTS), "--seconds", "0")
    assert (code, "corpus.jsonl: 10 requests not put to" in output) == (2, True)
    assert 'encode("doc 20") (not yet)' in output


def test_a_document_that_is_not_unicode_is_missing(scene, run):
    code, output = run("words.json", "--corpus", scene.corpus(["a", "\ud83d"]), "--seconds", "0")
    assert (code, "1 document left out" in output) == (2, True)


def test_ones_own_case_must_be_put_but_a_bundled_one_need_not(scene, run):
    code, output = run("--cases", scene.cases("text: a", "text: a, pair: b"), "--seconds", "0")
    assert (code, "mine.yaml: 1 request not put to" in output) == (2, True)
    assert run("--cases", bundle.CASES / "post_processor.yaml", "--seconds", "0")[0] == 0


def test_a_case_on_a_file_that_neither_side_loads_is_not_put(scene, run):
    cases = scene.cases("text: a", tokenizer="unloadable.json")
    assert run("words.json", "--cases", cases, "--examples", "1")[0] == 2


def test_a_typo_in_an_unrecorded_case_is_no_agreement(scene, run):
    code, output = run("--cases", scene.cases("text: a, truncation: {max_len: 3}"), "--seconds", 0)
    assert (code, "mine.yaml:4" in output, "max_length" in output) == (2, True, True)


@pytest.mark.parametrize(
    ("deed", "message"),
    [("omit", "without `ids`"), ("float", "got `float`"), ("bool", "got `bool`")],
)
def test_a_malformed_answer_is_a_finding(scene, run, deed, message):
    scene.mood(deed, text="é")
    code, output = run("words.json", "--corpus", scene.corpus(["a", "é"]), "--seconds", "0")
    assert (code, message in output) == (1, True)


def test_a_crash_is_not_excused_by_chance(scene, run):
    scene.mood("crash", text="doc")
    assert run("dropout.json", "--corpus", scene.corpus(["doc"]), "--seconds", "0")[0] == 1


def test_a_panic_is_excused_only_where_chance_picks_the_token(scene, run):
    file = json.loads(Path("words.json").read_text())
    file["model"]["vocab"][""] = 1  # it shares an id, and a Strip decoder would panic on it
    Path("shared.json").write_text(json.dumps(file))
    scene.mood("panic to decode")
    for ids, code in (("[1]", 0), ("[2]", 1)):
        cases = scene.cases("text: a", f"ids: {ids}", tokenizer="shared.json")
        assert run("--cases", cases, "--seconds", "0")[0] == code


def test_broken_alignment_excuses_no_decoding(scene, run):
    file = json.loads(Path("words.json").read_text())
    steps = [{"type": "Prepend", "prepend": ""}, {"type": "Lowercase"}]
    file["normalizer"] = {"type": "Sequence", "normalizers": steps}
    Path("garbling.json").write_text(json.dumps(file))
    cases = "--cases", scene.cases("text: a", "text: b", "ids: [1]", tokenizer="garbling.json")
    scene.mood("refuse to decode")
    assert run(*cases, "--seconds", "0")[0] == 1
    scene.mood("garble", text="b")  # what it gets right there is no evidence either
    assert run(*cases, "--seconds", "0")[0] == 2


@pytest.mark.parametrize(
    ("other", "term"),
    [
        (["merges.json"], "tokenizers"),
        (["words.json", "--seed", "2"], "seed"),
        (["words.json", "--target", "tokenizers"], "targets"),
        (["words.json", "--corpus", "corpus.jsonl"], "corpora"),
        (["words.json", "--cases", "mine.yaml"], "cases"),
        (["words.json", "--examples", "5"], "budget"),
        (["words.json"], None),
    ],
)
def test_only_shards_of_one_run_make_a_whole(scene, run, tokparity, other, term):
    scene.corpus(["a"]), scene.cases("text: a")
    assert run("--examples", "4", "words.json", "--shard", "1/2", "--out", "one")[0] == 0
    assert run("--examples", "4", *other, "--shard", "2/2", "--out", "two")[0] == 0
    code, output = tokparity("report", "merge", "one", "two")
    assert (code, f"of another run, with other {term}." in output) == (
        (2, True) if term else (0, False)
    )


def test_evidence_from_one_run_does_not_vouch_for_another(scene, run, tokparity):
    run("words.json", "--examples", "1", "--out", "good")
    Path("words.json").write_text(Path("dropout.json").read_text())
    run("words.json", "--examples", "1", "--out", "bad")
    assert tokparity("report", "merge", "good", "bad")[0] == 2


def test_a_secret_in_a_command_reaches_no_view(scene, tokparity):
    scene.mood("garble")
    target = f"{scene.target} --token=opensesame"
    code, output = tokparity("run", "words.json", "--target", target, "--examples", 1, "--jobs", 2)
    assert code == 1
    assert not any(
        "opensesame" in text for text in (output, *map(Path.read_text, LATEST.iterdir()))
    )


@pytest.mark.network
def test_a_release_passes_against_itself_where_it_answers_at_random(tokparity):
    release = "tokenizers==1.0.1"
    cases = "--cases", bundle.CASES / "model/bpe.yaml", "--seconds", "0", "--jobs", "1"
    code, output = tokparity("run", "--target", release, "--reference", release, *cases)
    if "cannot install" in output:
        pytest.skip("the package registry is out of reach")
    assert code == 0
    assert "same bytes" in {
        defect.message[-10:] for defect in read_report(LATEST).reference_defects
    }


@pytest.mark.network
def test_a_release_is_never_right_by_the_toss_of_a_coin():
    try:
        rewrite = resolve("tokenizers==1.0.1", print)
    except UnavailableError:
        pytest.skip("the package registry is out of reach")
    model = {"type": "BPE", "vocab": {"ĉ": 0, "\t": 1}, "merges": []}
    file = json.dumps({"version": "1.0", "pre_tokenizer": byte_level(), "model": model})
    with Worker(rewrite) as target, Worker(resolve("tokenizers", print)) as reference:
        witness = Witness(file, Request("encode", text="\t"))
        verdicts = [Comparer(target, reference).replay(witness).verdict for _ in range(20)]
    assert verdicts.count("differed") >= 18  # one load is wrong half of the time


def test_a_hang_that_only_many_requests_together_bring_out_is_no_pass(scene, run):
    scene.mood("hang", text="doc 3$", times=1)
    corpus = scene.corpus(DOCUMENTS[:6])
    code, output = run("words.json", "--corpus", corpus, "--seconds", "0", "--timeout", "2")
    assert (code, "answered when asked again" in output) == (2, True)


def test_merging_with_a_run_of_all_fields_does_not_excuse_a_named_one(scene, run, tokparity):
    arguments = "--corpus", scene.corpus(DOCUMENTS), "--seconds", "0"
    assert run("words.json", *arguments, "--fields", "offsets", "--out", "a")[0] == 2
    assert run("merges.json", *arguments, "--out", "b")[0] == 0
    code, output = tokparity("report", "merge", "a", "b")
    assert (code, "no answer had offsets" in output) == (2, True)
