import json

import pytest
from typer.testing import CliRunner

from tokparity.bundle import FIXTURES
from tokparity.cli import app
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.lint.rules import RULES

TRAPS = {
    "dex-wordlevel.txt": {"truncates", "no-decoder"},
    "digits-wordlevel.txt": {"unk-missing", "shared-id", "id-mismatch", "special-is-text"},
    "floppy-bpe.txt": {"drops-unknown", "merge-holds-space"},
    "musiclang-bpe.web-page.txt": {"repeated-key", "bad-merge", "legacy-metaspace"},
    "stories-bpe.cut-off.txt": {"cut-off", "byte-tokens-missing", "special-normalized"},
}


def lint(*arguments):
    return CliRunner().invoke(app, ["lint", *map(str, arguments)])


def test_each_sample_gives_up_its_traps():
    result = lint("--format", "json", *(FIXTURES / name for name in TRAPS))
    report = json.loads(result.stdout)
    assert (result.exit_code, report["format"]) == (1, 1)
    errors = []
    for file, traps in zip(report["files"], TRAPS.values(), strict=True):
        assert traps <= {problem["code"] for problem in file["problems"]}
        errors.append({p["code"] for p in file["problems"] if p["severity"] == "error"})
    assert errors == [set(), {"unk-missing"}, set(), {"bad-merge"}, {"cut-off"}]
    assert result.stderr.count("notice:") == 3
    assert report["files"][2]["problems"][0] == {
        "code": "drops-unknown",
        "severity": "warning",
        "path": "$.model.unk_token",
        "message": "The BPE model has no unk_token.",
        "consequence": RULES["drops-unknown"].consequence,
        "fix": 'Set unk_token to "[UNK]".',
        "example": {
            "request": {"op": "encode", "text": "Txh"},
            "outcome": {"value": {"ids": [25], "tokens": ["Th"]}},
        },
    }


def test_healthy_files_pass():
    names = ("bert-wordpiece", "byte-level-bpe", "llama-bpe", "t5-unigram")
    result = lint(*(f"fixture:{name}" for name in names))
    assert result.exit_code == 0
    assert result.stdout.endswith("4 files: no errors, 1 note\n")


def test_the_text_shows_path_effect_and_example():
    result = lint("fixture:digits-wordlevel")
    assert result.exit_code == 1
    assert (
        "error [unk-missing]\n"
        "  $.model.unk_token\n"
        '    The unk_token "<unk>" is not in the model\'s vocabulary.\n'
        "  effect:  Encoding fails on text that the vocabulary does not cover.\n"
        '  example: encode("Hello")\n'
        "           fails: "
    ) in result.stdout


def test_a_long_list_is_cut_and_control_characters_are_escaped(tmp_path):
    merges = [f"\x1b[2J {number}" for number in range(25)]
    (tmp_path / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {}, "merges": merges}}))
    output = lint(tmp_path).stdout
    assert "… and 15 more" in output
    assert "\x1b" not in output and r"\u001b[2J" in output


def test_a_missing_file_is_a_wrong_call(tmp_path):
    assert isinstance(lint(tmp_path / "absent.json").exception, TokparityError)


@pytest.mark.parametrize(("damage", "exit_code"), [("", 0), ('"extra": 1, ', 1)])
def test_without_its_reference_a_file_is_still_read(monkeypatch, tmp_path, damage, exit_code):
    def unavailable(*_):
        raise UnavailableError("no network")

    monkeypatch.setattr("tokparity.lint.linter.resolve", unavailable)
    text = (FIXTURES / "t5-unigram.v2.json").read_text(encoding="utf-8")
    (tmp_path / "tokenizer.json").write_text("{" + damage + text[1:], encoding="utf-8")
    result = lint(tmp_path)
    assert result.exit_code == exit_code
    assert "read, but not run" in result.stdout and "no network" in result.stderr
