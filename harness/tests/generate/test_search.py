"""The plan of a search, and the sweeps."""

import hashlib
import os
import pickle
import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import islice

import msgspec
import pytest
from tokenizers import Tokenizer

from tokparity.files.subjects import locate
from tokparity.generate.search import search_units, sweep_units
from tokparity.generate.sweeps.characters import points_for, through_file, through_probe
from tokparity.generate.sweeps.plan import in_turn
from tokparity.generate.sweeps.probes import PROBES, probe_subject, showing_subject
from tokparity.generate.sweeps.vocabulary import every_entry, short_strings
from tokparity.generate.text.code_points import TIERS, code_points

SCALAR_VALUES = 1_112_064
SUBJECTS = [
    partial(locate(f"fixture:{name}")[0].read, print) for name in ("bert-wordpiece", "llama-bpe")
]


def batches(units):
    return [batch for unit in units for batch in unit.batches()]


def made_by(function, units):
    return [unit for unit in units if getattr(getattr(unit, "requests", 0), "func", 0) is function]


def digest(units):
    return hashlib.sha256(msgspec.json.encode(batches(units))).hexdigest()


def test_a_short_search_has_every_source_and_subject():
    units = list(islice(search_units(SUBJECTS, 1, generate="1.0", examples=None), 20))
    assert {unit.source for unit in units} == {"generated", "drawn", "sweep"}
    assert {batch.subject.name for batch in batches(units)} == {
        *("generated", "probes", "fixture:bert-wordpiece", "fixture:llama-bpe")
    }


def test_only_named_files_are_examined():
    found = batches(search_units(SUBJECTS[:1], 1, generate=None, examples=5))
    assert [batch.subject.name for batch in found] == ["fixture:bert-wordpiece"] * 5


@pytest.mark.parametrize("examples", [0, 1, 9, 20])
def test_an_example_is_a_batch(examples):
    assert len(batches(search_units(SUBJECTS, 1, generate="1.0", examples=examples))) == examples


def test_nothing_to_search_ends_at_once():
    assert not list(search_units([], 1, generate=None, examples=None))


def test_format_2_is_generated_when_asked_for():
    found = batches(search_units([], 1, generate="2.0", examples=6))
    assert {batch.subject.format for batch in found} == {"2.0"}


def test_seeds_differ():
    one, other = (search_units(SUBJECTS, seed, generate="1.0", examples=3) for seed in (1, 2))
    assert digest(one) != digest(other)


def test_units_give_the_same_batches_in_another_process_and_leave_no_files(tmp_path):
    units = list(search_units(SUBJECTS, 1, generate="1.0", examples=40))
    assert max(len(pickle.dumps(unit)) for unit in units) < 1000
    script = """if True:
        import hashlib, pickle, sys, msgspec
        units = pickle.load(sys.stdin.buffer)
        assert "hypothesis" not in sys.modules
        batches = [batch for unit in units for batch in unit.batches()]
        print(hashlib.sha256(msgspec.json.encode(batches)).hexdigest())
    """
    result = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(units),
        env=os.environ | {"CI": "true", "PYTHONHASHSEED": "7"},
        cwd=tmp_path,
        capture_output=True,
        timeout=120,
    )
    assert result.stdout.decode().strip() == digest(units), result.stderr
    assert not list(tmp_path.iterdir())


def test_streams_take_turns():
    assert "".join(in_turn(["abc", "", "1", "XY"])) == "a1XbYc"


def test_the_tiers_hold_each_scalar_value_once():
    everything = "".join(map(code_points, TIERS))
    assert len(everything) == len(set(everything)) == SCALAR_VALUES
    assert everything.encode()


def test_the_whole_sweep_takes_every_code_point_through_each_file_and_probe():
    units = list(sweep_units(SUBJECTS[:1], generate="1.0"))
    swept = [("file", *unit.requests.args) for unit in made_by(through_file, units)]
    swept += [unit.requests.args for unit in made_by(through_probe, units)]
    assert len(set(map(repr, swept))) == len(swept)
    counts = Counter()
    for name, tier, part in swept:
        if tier != "members":
            counts[name] += len(range(len(code_points(tier)))[part])
    assert {counts[name] for name in ("file", *PROBES.keys() - {"Sequence"})} == {SCALAR_VALUES}


@pytest.mark.parametrize("tier", TIERS)
def test_a_sweep_sends_all_the_code_points_of_its_part(tier):
    units = sweep_units(SUBJECTS[:1], generate=None)
    unit = next(unit for unit in made_by(through_file, units) if unit.requests.args[0] == tier)
    sent = set("".join(request.text for request in batches([unit])[0].requests))
    assert sent >= set(code_points(tier)[unit.requests.args[1]])


def test_every_entry_id_and_short_string_is_swept():
    units = list(sweep_units(SUBJECTS[:1], generate=None))
    vocabulary = Tokenizer.from_str(SUBJECTS[0]().text).get_vocab()

    def requests(kind):
        return [r for b in batches(made_by(kind, units)) for r in b.requests]

    entries = requests(every_entry)
    assert {id for request in entries for id in request.ids or ()} == set(vocabulary.values())
    assert {r.text for r in entries} >= {token.replace("##", "a") for token in vocabulary}
    assert {"", "a", " \n's1", "aaaa"} <= {request.text for request in requests(short_strings)}


def test_a_pattern_probe_shows_where_each_match_lies():
    def ids(pattern):
        options = {"pattern": {"Regex": pattern}, "behavior": "Isolated", "invert": False}
        subject = showing_subject({"pre_tokenizer": {"type": "Split", **options}}, "1.0")
        return tuple(Tokenizer.from_str(subject.text).encode("ééé").ids)

    assert len({ids(pattern) for pattern in ("x", "é", "^é", "é$")}) == 4


@pytest.mark.parametrize("probe", PROBES.values(), ids=PROBES)
def test_a_probe_shows_its_component_in_the_ids_alone(probe):
    text = probe_subject(probe.name, "1.0").text
    whole, bare = Tokenizer.from_str(text), Tokenizer.from_str(text.replace("true", "false"))
    bare.normalizer = bare.pre_tokenizer = None
    points = points_for(probe, "members")
    texts = (probe.context.format(point, "") for point in points[:: len(points) // 100 + 1])
    assert any(whole.encode(text).ids != bare.encode(text).ids for text in texts)
