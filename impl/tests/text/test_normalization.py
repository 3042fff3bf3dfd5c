import random

import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from puretok.text import ucd
from puretok.text.normalization import _normalize_plainly, normalize, normalize_aligned

FORMS = ["NFC", "NFD", "NFKC", "NFKD"]


@pytest.fixture(scope="module")
def texts():
    canonical = ucd.mapping(17, "canonical_decomposition")
    pools = [
        list(ucd.mapping(17, "combining_class")),
        list(canonical),
        list(canonical.values()),
        list(ucd.mapping(17, "compatibility_decomposition")),
        "aeo\u1100\u1161\u11a7\u11a8가각\u0301\u0323\u0344\u0f73😀🥰\u0378",
    ]
    draw = random.Random(0)
    drawn = ["".join(draw.choice(draw.choice(pools)) for _ in range(5)) for _ in range(1000)]
    return [*drawn, "ascii", "\u1100\u1161\u11a8\u11a8", "가\u11a7", "\u1100\u0301\u1161"]


@pytest.mark.parametrize("form", FORMS)
def test_unicode_9_gives_the_references_text_and_offsets(form, texts):
    reference = Tokenizer(models.WordLevel({"?": 0}, "?"))
    reference.normalizer = getattr(normalizers, form)()
    reference.pre_tokenizer = pre_tokenizers.FixedLength(1)
    for text in texts:
        starts = [start for start, _ in reference.encode(text).offsets]
        result, sources = normalize_aligned(form, text, 9)
        assert (result, list(sources)) == (reference.normalizer.normalize_str(text), starts)


@pytest.mark.parametrize("version", [9, 17])
@pytest.mark.parametrize("form", FORMS)
def test_the_fast_path_gives_what_the_plain_one_does(form, version, texts):
    for text in texts:
        assert normalize(form, text, version) == _normalize_plainly(form, text, version)[0]


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73", "\uff9e\u0301", "\U0001d165\u0334"])
@pytest.mark.parametrize("form", FORMS)
def test_a_long_run_of_marks_is_kept_from_the_quadratic_sort(form, marks, monkeypatch):
    text = f"é a{marks * 300} é"
    monkeypatch.setattr("puretok.text.normalization.unicodedata", None)
    assert normalize(form, text, 9) == getattr(normalizers, form)().normalize_str(text)


@pytest.mark.parametrize(
    ("form", "text", "in_17"),
    [
        ("NFC", "a\u1df9\u0301", "á\u1df9"),
        ("NFD", "\u1acf\u0323", "\u0323\u1acf"),
        ("NFC", "\U000105d2\u0307", "\U000105c9"),
        ("NFKC", "\u32ff", "令和"),
        ("NFKD", "\ua7f1", "S"),
    ],
)
def test_unicode_9_leaves_later_characters_alone(form, text, in_17):
    assert (normalize(form, text, 9), normalize(form, text, 17)) == (text, in_17)
