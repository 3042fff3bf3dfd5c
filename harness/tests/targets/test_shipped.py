"""The shipped adapters, on the real implementations."""

import json

import pytest

from tokparity.bundle import FIXTURES
from tokparity.core.compare import compare
from tokparity.core.protocol import ENCODING_FIELDS, PROTOCOL_VERSION, Request
from tokparity.targets import serve
from tokparity.targets.adapters import fields
from tokparity.targets.adapters.file_facts import FileFacts
from tokparity.targets.adapters.offsets import in_characters
from tokparity.targets.checkup import examine
from tokparity.targets.shipped import LISTED

PEERS = [spec for spec in LISTED if spec not in ("puretok", "tokenizers")]
TRUNCATION = {"direction": "Left", "max_length": 2, "strategy": "OnlyFirst", "stride": 0}
PADDING = {
    "strategy": {"Fixed": 9},
    "direction": "Right",
    "pad_to_multiple_of": None,
    "pad_id": 0,
    "pad_type_id": 0,
    "pad_token": "!",
}


@pytest.mark.parametrize(
    "spec",
    [pytest.param(spec, marks=[pytest.mark.network] if spec in PEERS else []) for spec in LISTED],
)
def test_a_target_supports_what_the_list_says(start, reference, spec):
    checkup = examine(start(spec), reference)
    assert checkup.errors == 0, checkup.problems
    assert checkup.fields | checkup.answered == {"encode", *LISTED[spec].supports.split()}


@pytest.mark.network
@pytest.mark.parametrize("version", ["0.20.3", "0.21.4", "0.22.2"])
def test_an_older_release_answers_easy_questions_alike(start, reference, version):
    worker = start(f"tokenizers=={version}")
    assert worker.handshake.version == version
    assert examine(worker, reference).problems == []


@pytest.mark.network
@pytest.mark.parametrize("spec", PEERS)
def test_defaults_units_and_settings_are_no_faults(start, reference, spec):
    worker = start(spec)
    plain = json.loads((FIXTURES / "byte-level-bpe.json").read_text(encoding="utf-8"))
    end = plain["added_tokens"][0]
    requests = [
        Request("encode", text="the é 😀 fox ."),
        Request("encode", text="the é 😀 fox .", add_special_tokens=False),
        Request("decode", ids=(64, 220, 13)),  # "a ."
        Request("decode", ids=(64, 127)),  # ends inside a character
        Request("decode", ids=(64, end["id"])),
        Request("decode", ids=(64, end["id"]), skip_special_tokens=False),
    ]
    for settings in (
        {},
        {"truncation": TRUNCATION},
        {"padding": PADDING | {"strategy": {"Fixed": 30}}},
    ):
        text = json.dumps(plain | settings)
        assert worker.load(text) == reference.load(text)
        comparisons = list(map(compare, requests, reference.ask(requests), worker.ask(requests)))
        differing = {c.field for c in comparisons if c.verdict not in ("agreed", "unsupported")}
        # tokie itself does not mark padding as special.
        assert differing == (
            {"special_tokens_mask"} if spec == "tokie" and "padding" in settings else set()
        )
        assert settings or comparisons[0].verdict == "agreed"


def answers(workers, tokenizer, request):
    assert all(worker.load(tokenizer).kind == "value" for worker in workers)
    return [worker.ask([request])[0] for worker in workers]


@pytest.mark.network
def test_tokie_is_held_only_to_what_it_promises(start, reference):
    both = reference, start("tokie")
    bert, llama = (
        (FIXTURES / name).read_text("utf-8") for name in ("bert-wordpiece.json", "llama-bpe.json")
    )
    for tokenizer, request, field in (
        (bert, Request("encode", text="a", padding={"pad_to_multiple_of": 8}), "ids"),
        (bert, Request("vocab_size", with_added_tokens=False), "size"),
        (llama, Request("id_to_token", ids=(400,)), "token"),
    ):
        expected, actual = answers(both, tokenizer, request)
        assert actual.value[field] == expected.value[field]
    for tokenizer, request in (
        (bert, Request("encode", text="a", pair="a", padding={"length": 8})),
        (bert, Request("decode", ids=(2, 43), skip_special_tokens=False)),  # [CLS] a
        (bert, Request("vocab_size")),
        (llama, Request("id_to_token", ids=(200,))),  # <0xC5>
    ):
        assert answers(both, tokenizer, request)[1].kind == "unsupported"


@pytest.mark.network
def test_tokenizers_js_is_told_the_unknown_token(start, reference):
    file = json.loads((FIXTURES / "bert-wordpiece.json").read_text("utf-8"))
    file["model"] = {"type": "WordLevel", "vocab": file["model"]["vocab"], "unk_token": "[UNK]"}
    request = Request("encode", text="a unheard")
    expected, actual = answers((reference, start("tokenizers.js")), json.dumps(file), request)
    assert actual.value["ids"] == expected.value["ids"] == [2, 43, 1, 3]


def test_what_a_worker_cannot_import_is_copied_rightly():
    assert (fields.FIELDS, serve.PROTOCOL_VERSION) == (ENCODING_FIELDS, PROTOCOL_VERSION)


def test_byte_offsets_cover_the_characters_that_they_touch():
    spans = [(0, 0), (0, 1), (1, 3), (3, 3), (3, 5)]
    assert in_characters("é!", spans) == [(0, 0), (0, 1), (0, 2), (2, 2), (2, 4)]


def test_the_files_settings_become_arguments():
    file = FileFacts(json.dumps({"truncation": TRUNCATION, "padding": PADDING}))
    assert file.truncation == TRUNCATION | {"direction": "left", "strategy": "only_first"}
    assert (file.padding["length"], file.padding["direction"]) == (9, "right")


@pytest.mark.parametrize(
    ("settings", "natural", "resized"),
    [({"truncation": TRUNCATION}, 2, 3), ({"padding": PADDING}, 9, 8)],
)
def test_only_what_the_file_would_resize_is_left_out(settings, natural, resized):
    file = FileFacts(json.dumps(settings))
    file.require_natural_length(natural)
    with pytest.raises(NotImplementedError):
        file.require_natural_length(resized)
