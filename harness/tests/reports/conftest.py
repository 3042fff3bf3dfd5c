import json
import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tokparity.cli import main
from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import (
    Against,
    Changes,
    Coverage,
    Drift,
    Example,
    Finding,
    Implementation,
    Mention,
    ModelAnswer,
    NotRun,
    Pairing,
    Point,
    ReferenceDefect,
    Report,
    Tally,
    TokenizerFile,
    VersionChange,
)

TOKENIZER = json.dumps(
    {
        "version": "1.0",
        "normalizer": {"type": "Lowercase"},
        "model": {"type": "BPE", "vocab": {"a": 0, "b": 1, "A": 2}, "merges": []},
    }
)
NASTY = [
    "<script>document.title='owned'</script>",
    '"><img src=x onerror=alert(1)>',
    "a|b",
    "\x00",
    "\x1b[31m",
    "\u202eevil",
    "\uffff]]>&",
    "```\n# heading",
    "[link](http://x.test) @someone www.x.test **bold**",
    "'''\r\"\"\"\\",
]


def finding(id="tokie-1", **changes):
    fields = {
        "id": id,
        "target": "tokie",
        "reference": "tokenizers",
        "status": "new",
        "stage": "normalizer",
        "component": "Lowercase",
        "field": "ids",
        "count": 3,
        "summary": f"Summary of {id}.",
        "impact": "ordinary text",
        "trigger": ["normalizer:Lowercase"],
        "tokenizer": TOKENIZER,
        "request": Request("encode", text="bA"),
        "expected": Outcome(value={"ids": [1, 0], "tokens": ["b", "a"]}),
        "actual": Outcome(value={"ids": [1, 2]}),
        "seen_in": {"model.json": 3},
    }
    return Finding(**fields | changes)


def pairing(target="tokie", version="0.1.4", reference="tokenizers", row="model.json"):
    tally = Tally(agreed=97, differed=3, unsupported=5)
    coverage = Coverage(
        total=tally,
        sources={"generated": tally},
        tokenizers={row: tally},
        components={"normalizer:Lowercase": tally, "model:BPE": tally},
    )
    return Pairing(
        target=Implementation(target, target.partition("==")[0], version),
        reference=Implementation(reference, reference, "0.23.3"),
        coverage=coverage,
    )


def report(*findings, **changes):
    fields = {
        "complete": True,
        "seed": 7,
        "comparisons": 100,
        "findings": list(findings),
        "pairings": [pairing()],
        "started": "2026-01-31T03:00:00Z",
    }
    return Report(**fields | changes)


@pytest.fixture
def make():
    return SimpleNamespace(finding=finding, pairing=pairing, report=report)


@pytest.fixture
def nasty_tokens():
    return NASTY


@pytest.fixture
def nasty_report():
    """Hostile text in every field that can hold any."""
    text = " ".join(NASTY)
    expected = Outcome(value={"ids": [1], "tokens": ["a"], "text": "a"})
    findings = [
        finding(
            f"{index}{token}",
            target=text,
            reference=text,
            status="known" if index == 1 else "new",
            component=token,
            summary=token,
            trigger=[token],
            tokenizer=json.dumps({"model": {"vocab": {token: 0}}}, ensure_ascii=False) + token,
            request=Request("encode", text=token, truncation={token: token}),
            expected=expected,
            actual=Outcome(value={"ids": [0], "tokens": [token]}),
            history=[Request("encode", text=token)],
            code_points=[token],
            unicode_note=token,
            seen_in={token: 1},
            reason=token,
        )
        for index, token in enumerate(NASTY)
    ]
    for each, token in zip(findings[:3], NASTY[:3], strict=True):
        each.example = Example(
            model=text,
            request=each.request,
            expected=each.expected,
            actual=Outcome(value={"ids": [0]}),
            origin=text,
            tokens={0: token},
        )
    findings[0].variants = [replace(each, id=f"like {each.id}", count=0) for each in findings[2:]]
    findings += [
        finding("text", field="text", expected=expected, actual=Outcome(value={"text": text})),
        finding("panic", field="outcome", actual=Outcome("panic", message=text)),
        finding("gap", impact="gap in support", target=text, trigger=NASTY),
        finding("stale", status="fixed", known_in=text),
    ]
    hostile = pairing(text, text, text, row=text)
    hostile.left_out = NASTY
    mentions = [Mention(token, token, token, token) for token in NASTY]
    versions = [VersionChange(text, text, text)]
    return report(
        *findings,
        complete=False,
        models=[ModelAnswer(name=text, target=text, also_differs=NASTY, lacks=NASTY, why_not=text)],
        against=Against(name=text, sha256=text, changes=NASTY),
        fields=NASTY,
        pairings=[hostile, pairing()],
        reference_defects=[
            ReferenceDefect(
                reference=text,
                kind="panic",
                message=text,
                count=1,
                tokenizer=text,
                request=Request("load"),
            )
        ],
        drift=[
            Drift(
                case=text,
                recorded_by=text,
                reference=text,
                field=text,
                recorded=expected,
                actual=expected,
            )
        ],
        not_run=[NotRun(token, token) for token in NASTY],
        skipped_cases={text: 1},
        notices=NASTY,
        files=[TokenizerFile(text, text)],
        shards=NASTY,
        started=text,
        versions={text: text},
        changes=Changes(since=text, new=mentions, fixed=mentions, versions=versions),
        history=[Point(text, True, 1, {text: 1})],
    )


@pytest.fixture
def tokparity(monkeypatch, capsys, tmp_path):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tokparity", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=exit_.value.code, out=out, err=err)

    return run


@pytest.fixture
def faulty(tmp_path):
    """A `py:` target that forgets to lowercase, until the file `mended` exists."""
    (tmp_path / "forgetful.py").write_text(
        """
import os

import tokenizers

open("imported", "w").close()


class Tokenizer:
    @staticmethod
    def from_str(text):
        tokenizer = tokenizers.Tokenizer.from_str(text)
        if not os.path.exists("mended"):
            tokenizer.normalizer = tokenizers.normalizers.Sequence([])
        return tokenizer
"""
    )
    return "py:forgetful:Tokenizer"
