"""No exit 0 where the rule forbids one. The judge is the target's own log, and not the report."""

import os
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from hypothesis import HealthCheck, Phase, event, given, settings
from hypothesis import strategies as st

from tokparity.engine.options import Options
from tokparity.engine.run import run
from tokparity.reports import junit
from tokparity.reports.merge import merge

SOUND = ["words.json", "merges.json", "covid.json"]
WRONG = ["garble", "float", "bool", "omit", "refuse", "refuse to load"]
UNRULY = ["crash", "hang", "crash to load", "hang to load", "decline", "decline to load"]
DOCUMENTS = [f"doc {number}" for number in range(12)]
CASES = ['text: "a case"', "ids: [1]"]

files = st.lists(
    st.sampled_from(SOUND * 4 + ["dropout.json", "unloadable.json", "refusing.json"]),
    min_size=1,
    max_size=3,
    unique=True,
)
budgets = st.sampled_from([*[{"seconds": 0.001}, {"examples": 2}] * 3, {"seconds": 0}])


@given(st.data())
@settings(
    max_examples=int(os.environ.get("TOKPARITY_VERDICT_EXAMPLES", 20)),
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_a_pass_has_its_evidence(scene, data):
    named = data.draw(files, label="files")
    deed = data.draw(st.sampled_from([*WRONG, *UNRULY, "decline", ""]), label="deed")
    scene.mood(
        deed,
        file=data.draw(st.sampled_from([None, *named, "words.json"]), label="on the file"),
        text=data.draw(
            st.sampled_from(["", "doc 3", "doc 1.", "case", "[^ -~]"]), label="on the text"
        ),
        times=data.draw(st.sampled_from([None, 1, 2]), label="times"),
    )
    has_corpus, has_cases = data.draw(
        st.tuples(st.booleans(), st.booleans()), label="corpus, cases"
    )
    options = Options(
        tokenizers=named,
        targets=[scene.target],
        corpora=[Path(scene.corpus(DOCUMENTS))] * has_corpus,
        cases=[Path(scene.cases(*CASES))] * has_cases,
        seed=data.draw(st.integers(0, 99), label="seed"),
        timeout=1 if "hang" in deed else 30,
        fail_fast=True,
        **data.draw(budgets, label="budget"),
    )
    shards = data.draw(
        st.sampled_from([None, None, None, (1, 2), (1, 2), (2,)]), label="shards of 2"
    )
    report = (
        merge([run(replace(options, shard=(n, 2))) for n in shards]) if shards else run(options)
    )

    log = scene.log()
    answered = {(entry.file, entry.text) for entry in log if not entry.deed and entry.ids}
    forbidden = {
        "a wrong answer": any(
            entry.deed not in ("", "decline", "hang") and not _is_open_to_chance(entry)
            for entry in log
        ),
        # A line of the search may be so long that to hang once is not told from being slow.
        "a hang": any(entry.deed == "hang" and entry.text in DOCUMENTS for entry in log),
        "a file without ids": any(
            file not in SOUND or file not in {its for its, _ in answered}
            for file in named
            if file != "refusing.json" or (file, "no unknown token") not in answered
        ),
        "a document": has_corpus
        and not {(file, text) for file in named for text in DOCUMENTS} <= answered,
        "a case": has_cases and ("words.json", "a case") not in answered,
        "a shard": shards == (2,),
    }
    reasons = [reason for reason, holds in forbidden.items() if holds]
    event(f"exit {report.exit_code}, forbidden by {reasons[:1]}")
    assert not (reasons and report.exit_code == 0), reasons
    assert report.exit_code == 0 or reasons or any(entry.deed for entry in log), "a false alarm"
    assert report.exit_code != 2 or report.not_run, "it does not say what is missing"
    suites = ElementTree.fromstring(junit.render(report))
    assert (suites.get("failures") == suites.get("errors") == "0") == (report.exit_code == 0)


def _is_open_to_chance(entry):
    meets_twins = entry.file == "covid.json" and "covid" in (entry.text or "").lower()
    if meets_twins:
        return entry.deed != "crash"
    return entry.file == "dropout.json" and entry.deed in ("garble", "refuse")
