import hashlib
import pickle

import pytest
from tokenizers import Tokenizer

from tokparity.bundle import FIXTURES
from tokparity.core.errors import TokparityError
from tokparity.files.subjects import bundled_fixtures, locate, locate_one

TOKENIZER = (FIXTURES / "floppy-bpe.txt").read_text(encoding="utf-8")
DAMAGED = ("fixture:musiclang-bpe.web-page", "fixture:stories-bpe.cut-off")
SAMPLES = {
    "dex-wordlevel.txt": "bc98a1225c48070f",
    "digits-wordlevel.txt": "77b42e62713034fe",
    "floppy-bpe.txt": "7acda42e55424d2c",
    "musiclang-bpe.web-page.txt": "a9799362ffcb11f8",
    "stories-bpe.cut-off.txt": "444b05f7677c9326",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_the_samples_keep_their_bytes():
    digests = {name: hashlib.sha256((FIXTURES / name).read_bytes()) for name in SAMPLES}
    assert {name: digest.hexdigest()[:16] for name, digest in digests.items()} == SAMPLES


@pytest.mark.parametrize("location", bundled_fixtures(), ids=lambda location: location.name)
def test_the_reference_loads_all_fixtures_but_the_damaged_and_the_new(location):
    subject = pickle.loads(pickle.dumps(location)).read(pytest.fail)
    assert locate(location.name) == [location]
    assert (subject.format == "2.0") == location.name.endswith(".v2")
    if location.name in DAMAGED or subject.format == "2.0":
        with pytest.raises(Exception, match=r"out of vocabulary|EOF|expected `,`"):
            Tokenizer.from_str(subject.text)
    else:
        assert Tokenizer.from_str(subject.text).get_vocab_size() > 5


def test_a_model_folder_means_its_tokenizer(tmp_path):
    neighbours = {
        "tokenizer_config.json": '{"added_tokens_decoder": {}}',
        "vocab.json": '{"model": 0, "vocab": 1}',
        "merges.txt": "#version: 0.2\n",
        ".cache/tokenizer.json": TOKENIZER,
    }
    write(tmp_path, neighbours | {"tokenizer.json": TOKENIZER})
    assert locate_one(str(tmp_path)).path == tmp_path / "tokenizer.json"


def test_a_tree_means_all_of_its_tokenizers(tmp_path):
    files = {"a/tokenizer.json": TOKENIZER, "b/x.json": TOKENIZER[:900], "b/y.txt": TOKENIZER}
    write(tmp_path, files | {"notes.txt": "the vocab", "package.json": '{"version": "1.0"}'})
    locations, notices = locate(str(tmp_path)), []
    assert [location.read(notices.append).text for location in locations] == list(files.values())
    assert len(notices) == 1 and "x.json is cut off" in notices[0]
    with pytest.raises(TokparityError, match="holds 3 tokenizers"):
        locate_one(str(tmp_path))


def test_a_pointer_in_a_tree_is_an_error(tmp_path):
    write(tmp_path, {"a/tokenizer.json": "version https://git-lfs.x", "b.json": TOKENIZER})
    with pytest.raises(TokparityError, match="Git LFS pointer"):
        [location.read(print) for location in locate(str(tmp_path))]


@pytest.mark.parametrize(
    ("argument", "advice"),
    [
        (".", "there is no tokenizer file"),
        ("", "is empty"),
        ("absent.json", "does not exist"),
        ("x" * 5000, "does not exist"),
        ("owner/model", "write hub:owner/model"),
        ("https://huggingface.co/owner/model/blob/main/tokenizer.json", r"hub:owner/model\.$"),
        ("floppy-bpe", "write fixture:floppy-bpe"),
        ("fixture:none", "The fixtures are: bert-wordpiece"),
        ("hub:a/b/c", "no Hub name"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_name_gets_advice(tmp_path, monkeypatch, argument, advice):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TokparityError, match=advice):
        locate(argument)
