import json

import pytest
from hypothesis import given, settings

from tokparity.core.protocol import LOAD, Request
from tokparity.findings.code_points import ranges_of
from tokparity.findings.waiver import check_scope, without
from tokparity.findings.witness import Witness
from tokparity.format.features import features_of
from tokparity.format.request_features import request_features
from tokparity.generate.strategies.files import generated_files

MODEL = {"type": "WordLevel", "vocab": {"?": 0, "a": 1}, "unk_token": "?"}


def file(**parts):
    return json.dumps({"model": MODEL, **parts})


def test_only_options_away_from_their_plain_value_are_features():
    strip = {"type": "Strip", "strip_left": True, "strip_right": False}
    assert features_of(file(normalizer={"type": "Sequence", "normalizers": [strip]})) == {
        "model:WordLevel",
        "normalizer:Sequence",
        "normalizer:Strip",
        "normalizer:Strip.strip_left=true",
    }


def test_a_pattern_is_named_by_its_constructs():
    replace = {"type": "Replace", "pattern": {"Regex": r"(?i:\h)\.{1,3}+"}, "content": ""}
    constructs = {f.partition("~")[2] for f in features_of(file(normalizer=replace)) if "~" in f}
    assert constructs == {"(?i", r"\h", "{n}+"}


def test_a_requests_settings_have_the_names_of_a_files():
    request = Request("encode", text="a", truncation={"max_length": 4, "direction": "left"})
    assert request_features(request) == {
        "request:truncation",
        "truncation",
        "truncation.direction=Left",
    }


def test_ids_follow_their_tokens_through_an_edit():
    holes = json.dumps({"model": MODEL | {"vocab": {"?": 0, "a": 70_000}}})
    (dense,) = without(
        Witness(holes, Request("decode", ids=(70_000,))), "model:WordLevel.vocab=holes"
    )
    assert (dense.request.ids, dense.texts) == ((1,), ["a"])


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(generated_files("1.0"))
def test_every_component_and_flag_of_any_file_can_be_taken_out(generated):
    for feature in features_of(generated.text):
        if feature.endswith("=true") or not ("." in feature or "Sequence" in feature):
            for variant in without(Witness(generated.text, LOAD), feature):
                assert feature not in features_of(variant.tokenizer)


@pytest.mark.parametrize("scope", ["length>=4", "text:(a+)+$", "normalizer:Nope", "nope:*"])
def test_a_stored_scope_is_checked(scope):
    with pytest.raises(ValueError, match="is no scope"):
        check_scope(scope)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(generated_files("1.0"))
def test_any_feature_of_a_file_can_be_stored_as_a_scope(generated):
    for feature in features_of(generated.text):
        check_scope(feature)


def test_code_points_are_written_as_ranges():
    ranges = ranges_of([(0x42, 0x43), (0x1F600, 0x1F600), (0x41, 0x41)])
    assert ranges == ["U+0041..U+0043", "U+1F600"]


def test_a_raw_byte_beside_its_letter_is_an_oddity():
    def features(*tokens):
        vocab = {token: id_ for id_, token in enumerate(tokens)}
        return features_of(json.dumps({"model": {"type": "BPE", "vocab": vocab, "merges": []}}))

    assert features("\t", "ĉ") - features("\t", "a") == {"model:BPE.vocab=raw twins"}
    assert features("Ġ\t", "Ġĉ") - features("Ġ\t", "Ġa") == {"model:BPE.vocab=raw twins"}
    assert features("Ġ\t", " ĉ") - features("Ġ\t", " a") == {"model:BPE.vocab=raw twins"}


@pytest.mark.parametrize(
    ("regex", "constructs"),
    [
        (r"[$^*+.|]a", set()),
        (r"[]$]$", {"$"}),
        (r"^[^a[.]\d&&b]+--", {"^", "[^", r"\d", "&&", "+"}),
        (r"\[.\]", {"."}),
    ],
)
def test_punctuation_in_a_class_is_no_construct(regex, constructs):
    file = {"pre_tokenizer": {"type": "Split", "pattern": {"Regex": regex}}}
    found = {name.partition("~")[2] for name in features_of(json.dumps(file))}
    assert found - {""} == constructs
