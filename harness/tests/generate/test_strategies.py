"""Generated files: they cover the format, the reference loads most, and their options matter."""

import base64
import json
from collections import Counter
from random import Random

import pytest
from hypothesis import find, settings
from tokenizers import Regex, Tokenizer, normalizers

from tokparity.format.catalogue import COMPONENTS, SEQUENCE_MEMBERS
from tokparity.format.charsmap import compile_charsmap
from tokparity.format.content import steps
from tokparity.generate.drawing import collect
from tokparity.generate.pipeline import may_erase
from tokparity.generate.requests import draw_requests
from tokparity.generate.strategies import texts_for, tokenizer_files
from tokparity.generate.strategies.blueprints import build
from tokparity.generate.strategies.damage import BROKEN_LAYOUTS, DAMAGE
from tokparity.generate.strategies.families import families
from tokparity.generate.strategies.files import generated_files
from tokparity.generate.strategies.patterns import regexes
from tokparity.generate.strategies.spellings import LAYOUTS, SPELLINGS, compact
from tokparity.generate.text.hints import Hints

QUICK = settings(derandomize=True, database=None, max_examples=500, deadline=None)


@pytest.fixture(scope="module")
def files():
    return collect(generated_files(), 700, Random(1))


def loaded(text):
    try:
        return Tokenizer.from_str(text)
    except BaseException:  # a panic is no Exception
        return None


def components(document, part):
    waiting = [document[part]]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif value:
            yield value
            waiting += value.get(SEQUENCE_MEMBERS.get(part), [])


@pytest.mark.parametrize("part", COMPONENTS)
def test_every_component_and_option_is_generated(files, part):
    found = [each for file in files for each in components(file.document, part)]
    for kind, options in COMPONENTS[part].items():
        of_kind = [each for each in found if each.get("type", "") == kind]
        assert of_kind, kind
        for option, listed in options.items():
            wanted = listed.values
            seen = [each[option] for each in of_kind]
            for value in wanted:
                if value is ...:
                    assert any(other not in wanted for other in seen), (kind, option)
                elif (option, value) != ("merges", []):
                    assert value in seen, (kind, option, value)
            assert any(other != seen[0] for other in seen), (kind, option)


def test_most_files_load_and_some_are_refused(files):
    refused = sum(loaded(file.text) is None for file in files)
    assert 0.02 < refused / len(files) < 0.15


def test_every_family_loads_and_has_a_dense_vocabulary():
    for blueprint in collect(families, 60, Random(1)):
        document, _ = build(blueprint, ["é"], Random(2))
        tokenizer = Tokenizer.from_str(compact(document))
        assert sorted(tokenizer.get_vocab().values()) == list(range(tokenizer.get_vocab_size()))
        for token in document["added_tokens"]:
            assert tokenizer.token_to_id(token["content"]) == token["id"]


def ids_of(tokenizer, text):
    try:
        return tokenizer.encode(text).ids
    except BaseException:
        return None


@pytest.mark.parametrize(
    ("part", "option", "at_least"),
    [
        ("normalizer", "lowercase", 0.7),
        ("normalizer", "strip_right", 0.6),
        ("pre_tokenizer", "individual_digits", 0.4),
        ("pre_tokenizer", "use_regex", 0.6),
        ("pre_tokenizer", "split", 0.6),
        ("model", "ignore_merges", 0.3),
        ("added_tokens", "lstrip", 0.4),
        ("added_tokens", "single_word", 0.6),
    ],
)
def test_an_option_mostly_shows_in_the_ids_alone(files, part, option, at_least):
    shown = []
    for file in files:
        flipped = json.loads(compact(file.document))
        holders = [each for each in components(flipped, part) if option in each]
        if holders and len(shown) < 100 and not flipped["model"].get("dropout"):
            for holder in holders:
                holder[option] = not holder[option]
            one, other = loaded(compact(file.document)), loaded(compact(flipped))
            requests = draw_requests(Hints.of(file.document), Random(0), 100, file.fragments, 64)
            texts = [request.text for request in requests if request.capabilities() == {"encode"}]
            shown.append(bool(one) and any(ids_of(one, t) != ids_of(other, t) for t in texts))
    assert sum(shown) / len(shown) >= at_least


def test_no_added_token_normalizes_to_nothing(files):
    for file in files:
        tokens = [t["content"] for t in file.document["added_tokens"] if t["normalized"]]
        bare = loaded(compact(file.document | {"added_tokens": []})) if tokens else None
        if bare and bare.normalizer and len(steps(file.document, "normalizer")) == 1:
            assert all(map(bare.normalizer.normalize_str, tokens)), file.text


def test_erasing_is_foreseen_through_several_steps():
    to_space = {"type": "Replace", "pattern": {"Regex": "[a-z]+"}, "content": " "}
    strip = {"type": "Strip", "strip_left": True, "strip_right": True}
    assert may_erase([to_space, strip], "cat")
    assert not may_erase([to_space], "cat")
    assert not may_erase([strip], " cat")


@pytest.mark.parametrize("format", ["1.0", "2.0"])
def test_every_edit_applies_to_any_file(format):
    rng = Random(3)
    for file in collect(generated_files(format), 25, rng):
        for edits in (*SPELLINGS, *((edit,) for edit in dict.fromkeys(DAMAGE))):
            document = json.loads(compact(file.document))
            for edit in edits:
                edit(document, rng)
            assert isinstance(json.loads(compact(document)), dict)


def test_layouts_keep_the_meaning_and_broken_ones_are_refused():
    document, _ = build(collect(families, 1, Random(1))[0], ["😀/"], Random(1))
    assert all(json.loads(layout(document)) == document for layout in LAYOUTS)
    assert not any(loaded(layout(document)) for layout in BROKEN_LAYOUTS)


def test_format_2_has_its_own_parts():
    documents = [file.document for file in collect(generated_files("2.0"), 100, Random(1))]
    assert {document["version"] for document in documents} == {"2.0"}
    kinds = {(document["piece_normalizer"] or {}).get("type") for document in documents}
    assert kinds == {None, "PrefixSpace", "Metaspace"}
    text = "".join(map(compact, documents))
    assert all(word in text for word in ("fancy_regex", "oniguruma", "any_unicode", '"seq"'))
    assert '"Regex":"' not in text


def test_most_generated_regexes_compile():
    def compiles(regex):
        try:
            return bool(Regex(regex))
        except Exception:
            return False

    counts = Counter(map(compiles, collect(regexes, 300, Random(1))))
    assert counts[True] > 270
    assert counts[False]


def test_the_reference_reads_a_compiled_charsmap():
    table = compile_charsmap({"a": "xy", "é": "", "e\u0301": "E", "😀": "!"})
    normalizer = normalizers.Precompiled(base64.b64decode(table))
    assert normalizer.normalize_str("bé a e\u0301 e 😀") == "b xy E e !"


def test_a_failing_file_shrinks():
    text = find(tokenizer_files(), lambda text: '"NFKD"' in text, settings=QUICK)
    document = json.loads(text)
    assert steps(document, "normalizer") == [{"type": "NFKD"}]
    assert document["pre_tokenizer"] is document["decoder"] is None


def test_texts_come_from_the_file():
    file = '{"model": {"vocab": {"▁zebra": 0}}, "added_tokens": [{"content": "<gap>"}]}'
    assert find(texts_for(file), lambda text: "<gap>" in text, settings=QUICK) == "<gap>"
    assert find(texts_for(file), lambda text: " zebra" in text, settings=QUICK) == " zebra"


def test_wrong_arguments_are_explained():
    with pytest.raises(ValueError, match="read_text"):
        texts_for("models/tokenizer.json")
    with pytest.raises(ValueError, match=r"no format '3\.0'"):
        tokenizer_files("3.0")
