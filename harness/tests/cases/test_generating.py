from itertools import islice
from pathlib import Path

import msgspec
import pytest

from tokparity.bundle import FIXTURES
from tokparity.cases.loader import read_case_file
from tokparity.cases.model import Case, spell
from tokparity.generate.telling import telling_requests

GENERATE = "case", "generate", "fixture:bert-wordpiece"
PLANTED = "py:tokparity.bench.planted:"


def cases_in(path):
    return [case for _, case in read_case_file(Path(path), pytest.fail).cases()]


def test_a_larger_count_goes_on_where_a_smaller_one_ends(tokparity):
    assert tokparity(*GENERATE, "--count", "12", "--to", "grown.yaml")[0] == 0
    assert "18 cases added" in tokparity(*GENERATE, "--count", "30", "--to", "grown.yaml")[1]
    assert tokparity(*GENERATE, "--count", "30", "--to", "whole.yaml")[0] == 0
    assert Path("grown.yaml").read_bytes() == Path("whole.yaml").read_bytes()
    ids = [case.id for case in cases_in("whole.yaml")]
    assert len(ids) == 30
    for topic in ("script", "added-token", "white-space", "word-edges", "decode", "length"):
        assert any(topic in id_ for id_ in ids[:12])
    assert tokparity("case", "check", "whole.yaml", "--target", "puretok")[0] == 0
    assert (
        tokparity("case", "check", "whole.yaml", "--target", PLANTED + "stride_off_by_one")[0] == 1
    )


def test_it_keeps_to_what_a_target_has_whatever_that_answers(tokparity):
    faulty = "--target", PLANTED + "closing_special_token_missing"  # which gives ids alone
    assert tokparity(*GENERATE, "--count", "20", "--fields", "ids", *faulty)[0] == 0
    assert {(*case.expect,) for case in cases_in("cases/generated.yaml")} == {("ids",)}
    code, printed = tokparity("case", "check", "--target", PLANTED + "ids_only")
    assert (code, printed) == (0, "20 cases matched, 0 differed.\n")


def test_a_file_that_the_reference_refuses_gives_no_cases(tokparity, folder):
    (folder / "tokenizer.json").write_text('{"model": {"type": "BPE"}}')
    code, printed = tokparity("case", "generate", "tokenizer.json")
    assert (code, "tokparity lint" in printed, Path("cases").exists()) == (2, True, False)


@pytest.mark.parametrize("name", ["byte-level-bpe", "t5-unigram"])
def test_every_request_can_be_a_case(name):
    text = (FIXTURES / f"{name}.json").read_text(encoding="utf-8")
    for _, request in islice(telling_requests(text), 900):
        assert msgspec.convert({"id": "a", **spell(request)}, Case).request == request
