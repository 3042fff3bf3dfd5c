import pytest

from tokparity import bundle
from tokparity.core.errors import TokparityError
from tokparity.core.report import Implementation
from tokparity.findings.known import read_known

KNOWN = ("--known", "known.yaml")
ACCEPT = ("known", "accept", "--into", "known.yaml", "--reason", "On the list.")
FORMAT_1 = """\
format: 1
differences:
- id: unknown-123abc
  target: tokie
  version: 0.1.4
  reference: tokenizers 0.23
  reason: Drops dollars.
  summary: tokie gives other ids.
  impact: loses text
  stage: unknown
  component: ""
  field: ids
  trigger: ["text:[$]"]
  request: {op: encode, text: "$"}
  tokenizer: '{"model":{"type":"WordLevel","vocab":{"?":0},"unk_token":"?"}}'
"""


def statuses(project):
    """Of the deviations and waivers, as opposed to the findings about pins."""
    return sorted(f["status"] for f in project.report()["findings"] if f["acceptance"])


def test_the_life_of_a_known_difference(project):
    project.plant("dollars")
    assert project.run_on(["it costs 5$"]).returncode == 1
    assert project.call(*ACCEPT).returncode == 0
    known = project.path / "known.yaml"
    known.write_text("# Our list.\n" + known.read_text())

    # Other inputs with the same cause pass.
    assert project.run_on(["$$ and more $", "plain"], *KNOWN).returncode == 0
    assert statuses(project) == ["known"]

    # Another fault fails, though it shows only where the known one does too.
    project.plant("dollars", "percents")
    assert project.run_on(["5$ is 10%"], *KNOWN).returncode == 1
    assert project.call(*ACCEPT).returncode == 0

    # A fix fails until it is recorded.
    project.plant("percents")
    result = project.run_on(["plain"], *KNOWN)
    assert (result.returncode, "tokparity known prune" in result.stdout) == (1, True)
    assert statuses(project) == ["known"]  # its witness is right, and the other fault needs it
    # A pinned text with both faults is now wrong in a new way, which only accepting records.
    assert project.call(*ACCEPT).returncode == 0
    assert project.run_on(["10%"], *KNOWN).returncode == 0
    assert statuses(project) == ["known"]

    # The last entry can go too.
    project.plant()
    assert project.run_on(["10%"], *KNOWN).returncode == 1
    assert project.call("known", "prune").returncode == 0
    assert known.read_text() == "# Our list.\nformat: 2\ndifferences: []\n"
    assert not (project.path / "known.pins.json").exists()


def test_an_entry_for_another_target_is_not_stale(project):
    (project.path / "known.yaml").write_text(FORMAT_1)
    assert project.run_on(["5$"], *KNOWN).returncode == 0
    assert project.report()["findings"] == []
    assert "ignored 1 entry, about tokie 0.1.4" in project.report()["notices"][0]


@pytest.mark.parametrize(
    ("spec", "version", "reference", "applies"),
    [
        ("tokie", "0.1.4", "0.23.3", True),
        ("tokie==0.1.4", "0.1.4", "0.23.4", True),
        ("tokie==0.10.0", "0.10.0", "0.23.3", True),
        ("tokie==0.1.3", "0.1.3", "0.23.3", False),
        ("tokie", "0.1.4", "1.0.0", False),
        ("tokie", "0.1.4", "0.230.0", False),
    ],
)
def test_an_entry_applies_to_its_versions(tmp_path, spec, version, reference, applies):
    (tmp_path / "known.yaml").write_text(FORMAT_1)
    (entry,) = read_known([tmp_path])[-1].entries
    target = Implementation(spec, "tokie", version)
    assert entry.applies_to(target, Implementation("", "tokenizers", reference)) == applies


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", "Upgrade tokparity"),
        ("reason: Drops dollars.", 'reason: ""', "known.yaml:7"),
        ("  field:", "  command: rm\n  field:", "command"),
    ],
)
def test_a_bad_list_is_refused(tmp_path, old, new, message):
    (tmp_path / "known.yaml").write_text(FORMAT_1.replace(old, new))
    with pytest.raises(TokparityError, match=message):
        read_known([tmp_path])


def test_only_puretoks_own_entries_apply_by_default():
    def targets(*paths):
        return {entry.target for known in read_known(paths) for entry in known.entries}

    assert targets() <= {"puretok"}
    assert "tokenizers" in targets(bundle.KNOWN)
