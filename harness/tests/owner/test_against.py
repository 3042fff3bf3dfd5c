"""An old file against a new one."""

import tokenizers


def with_two_tokens(owner):
    """As a user does it: the saved file also has new spellings, which are no changes."""
    old = owner.model("old", fixture="byte-level-bpe")
    tokenizer = tokenizers.Tokenizer.from_file("old/tokenizer.json")
    tokenizer.add_tokens(["<tool>", "sleet"])
    tokenizer.save(f"{owner.model('new')}/tokenizer.json")
    return old, "--against", "new"


def test_added_tokens_are_met_and_explain_the_other_ids(owner):
    files = with_two_tokens(owner)
    result = owner.run(*files, "--examples", 1)
    (change,) = result.report.against.changes
    assert change.startswith('The new file adds 2 tokens ("<tool>", "sleet"), numbered ')
    assert [finding.deviation for finding in result.report.findings] == [change]
    assert (result.code, result.verdicts) == (1, {"old": "differs"})
    assert result.report.findings[0].example.request.text in ("<tool>", "sleet")

    known = owner.accept()
    assert owner.run(*files, "--examples", 3, *known, seed=2).code == 0
    tokenizer = tokenizers.Tokenizer.from_file("new/tokenizer.json")
    tokenizer.add_tokens(["hail"])
    tokenizer.save("new/tokenizer.json")
    assert owner.run(*files, "--examples", 1, *known).code == 1


def test_each_text_goes_to_the_change_that_it_needs(owner):
    def edit(file):
        file["normalizer"]["lowercase"] = False
        file["normalizer"]["strip_accents"] = True
        vocab = file["model"]["vocab"]
        vocab["x"], vocab["y"] = vocab["y"], vocab["x"]

    files = owner.model("old"), "--against", owner.model("new", edit=edit)
    report = owner.run(*files, *owner.corpus("an x", "A cat")).report
    assert {f.stage: f.example.request.text for f in report.findings} == {
        "model": "x",
        "normalizer": "A",
    }
    assert 'moves the ids of 2 tokens: "x" from' in report.against.changes[-1]


def test_a_file_that_was_only_saved_again_is_the_same(owner):
    old = owner.model("old", fixture="byte-level-bpe")
    tokenizers.Tokenizer.from_file("old/tokenizer.json").save("new.json")
    result = owner.run(old, "--against", "new.json", "--examples", 2)
    assert (result.code, result.verdicts, result.report.against.changes) == (0, {"old": "same"}, [])
    assert owner.tokparity("diff", old, "--against", "new.json")[0] == 0


def test_diff_lists_the_changes_and_names_the_one_behind_a_text(owner):
    old, *against = with_two_tokens(owner)
    code, said = owner.tokparity("diff", old, *against)
    assert code == 1 and "adds 2 tokens" in said
    code, said = owner.tokparity("diff", old, "no sleet", *against)
    assert code == 1 and "That is because the new file adds 2 tokens" in said
    assert owner.tokparity("diff", old, "no snow", *against)[0] == 0


def test_wrong_calls_name_the_way_out(owner, folder):
    (folder / "model.gguf").write_bytes(b"GGUF")
    one, two = owner.model("one"), owner.model("two")
    for arguments, advice in (
        ([one, two, "--against", one], "takes the place of one tokenizer"),
        (["model.gguf"], "give this file with --against"),
        ([one, "--against", "lost.gguf"], "lost.gguf"),
        ([one, "--against", "model.gguf", "--target", "puretok"], "For a GGUF, use llama.cpp"),
    ):
        result = owner.run(*arguments)
        assert result.code == 2 and advice in result.said


def test_a_lost_merge_and_a_new_limit_are_met_at_once(owner):
    def lose_merge(file):
        del file["model"]["merges"][-1]

    def truncate(file):
        file["truncation"] = {"max_length": 900, "strategy": "LongestFirst", "stride": 0}

    old = owner.model("old", fixture="byte-level-bpe")
    for edit, stage in ((lose_merge, "model"), (truncate, "truncation")):
        new = owner.model("new", fixture="byte-level-bpe", edit=edit)
        result = owner.run(old, "--against", new, "--examples", 1)
        assert (result.verdicts, result.report.findings[0].stage) == ({"old": "differs"}, stage)


def test_an_accepted_change_is_stale_once_the_file_has_another(owner):
    files = with_two_tokens(owner)
    owner.run(*files, *owner.corpus("no sleet"))
    known = owner.accept()
    result = owner.run(*files, *owner.corpus("no snow"), *known)
    assert (result.code, result.verdicts) == (0, {"old": "differs"})
    tokenizer = tokenizers.Tokenizer.from_file("new/tokenizer.json")
    tokenizer.add_tokens(["hail"])
    tokenizer.save("new/tokenizer.json")
    assert owner.run(*files, *owner.corpus("no snow"), *known).code == 1


def test_cases_on_another_tokenizer_are_refused(owner, folder):
    (folder / "c.yaml").write_text(
        "format: 1\ntokenizer: fixture:t5-unigram\ncases: [{id: a, text: a}]"
    )
    result = owner.run(owner.model("old"), "--against", "old", "--cases", "c.yaml")
    assert result.code == 2 and "has cases on another tokenizer" in result.said


def test_diff_does_not_pass_a_target_that_it_never_asked(owner):
    files = owner.model("old"), "--against", owner.model("new")
    code, said = owner.tokparity("diff", *files, "--target", "py:no_such:Thing")
    assert (code, "Give a text" in said) == (2, True)
