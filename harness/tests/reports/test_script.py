import ast
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.protocol import FIELDS, Request
from tokparity.findings.comparer import Comparer
from tokparity.reports.script import render
from tokparity.reports.script.literal import long_literal
from tokparity.reports.store import write_report
from tokparity.targets.registry import resolve
from tokparity.targets.shipped import LISTED
from tokparity.targets.worker import Worker

ADD = Request("add_tokens", tokens=("c",))
AS_TEXT = Request("set_encode_special_tokens", encode_special_tokens=True)
RESHAPES = (
    Request("read"),
    Request("truncate", truncation={"max_length": 2, "direction": "left"}),
    Request("merge", text="b"),
    Request("pad", padding={"length": 5, "pad_id": 2}),
)
REQUESTS = [
    Request("encode", text="ab A", add_special_tokens=False, encode_special_tokens=True),
    Request("encode", text=("a", "b"), pair=("A",), is_pretokenized=True, reloaded=True),
    Request("encode", text="abab", truncation={"max_length": 3}, padding={"length": 4}),
    Request("encode_batch", inputs=(("a",), ("b", "A"))),
    Request("decode", ids=(0, 1), skip_special_tokens=False),
    Request("decode_stream", ids=(0, 1)),
    Request("token_to_id", text="b"),
    Request("id_to_token", ids=(1,)),
    Request("vocab_size", with_added_tokens=False),
    Request("vocab"),
    Request("normalize", text="A"),
    Request("save"),
    Request("decode_stream", ids=(0, 1, 2), prompt=(1,), groups=(2,)),
    Request("decode_batch", ids=(0, 1, 2), groups=(0, 2)),
    Request("encode", text="ab", then=(ADD, Request("encode", text="c"))),
    Request("encode", text="ab", meanwhile=(Request("decode", ids=(0,)),)),
    Request("add_specials", tokens=("c", {"content": "d", "lstrip": True}), steps=(ADD,)),
    Request("added_tokens", steps=(Request("copy"), ADD, Request("pickle"), Request("swap"))),
    Request("settings", steps=(Request("set_padding", padding={}), Request("set_truncation"))),
    Request(
        "encode", text="Ac", steps=(ADD, Request("reload"), Request("unset", stage="normalizer"))
    ),
    Request("decode_stream", ids=(0, 1, 2), fork=1),
    Request("encode", text="aba", positions=2, then=RESHAPES),
    Request("encode", text="c", steps=(AS_TEXT, Request("add_specials", tokens=("c",)))),
    Request("special_count", steps=(Request("vocab"), Request("clear"))),
    Request("train", corpus=("a",), trainer={"type": "BpeTrainer", "show_progress": False}),
]


def run(script, *arguments, python=sys.executable, folder=None):
    command = [python, "-", *arguments]
    return subprocess.run(
        command, input=script, capture_output=True, encoding="utf-8", timeout=60, cwd=folder
    )


def test_a_script_fails_until_the_fault_is_mended(make, tokparity, faulty):
    write_report(make.report(make.finding(target=faulty)), Path("reports/latest"))
    script = tokparity("report", "script", "tokie").out
    assert not Path("imported").exists()
    assert "tokparity" not in script
    result = run(script)
    assert result.returncode == 1
    assert (
        " ".join(result.stdout.split()) == "reference gives [1, 0] target gives [1, 2] They differ."
    )
    Path("mended").touch()
    assert run(script).returncode == 0


def test_a_script_asks_what_the_adapter_asked(make):
    tokenizer = make.finding().tokenizer
    with Worker(resolve("tokenizers", print)) as worker:
        worker.load(tokenizer)
        outcomes = worker.ask(REQUESTS)
    for request, outcome in zip(REQUESTS, outcomes, strict=True):
        assert outcome.value
        for field, value in outcome.value.items():
            finding = make.finding(request=request, field=field, expected=outcome, actual=outcome)
            finding.target = "tokenizers"
            definitions = {}
            exec(render(make.report(), finding).partition("\nexpected = ")[0], definitions)
            assert definitions["answer"](definitions["target"]) == ["gives", value]


def test_hostile_text_stays_data(make, nasty_tokens, tmp_path):
    text = "".join(nasty_tokens) + "\nopen('owned', 'w') # coding: utf-7\n"
    request = Request("encode", text=text, truncation={text: text})
    finding = make.finding(
        text, summary=text, field=text, tokenizer=text, request=request, history=[request]
    )
    script = render(make.report(finding, pairings=[make.pairing(version=text)]), finding)
    assert script.replace("\n", "").isprintable()
    assert "coding" not in "".join(script.splitlines()[:2])
    tree = list(ast.walk(ast.parse(script)))
    assert "open" not in {node.id for node in tree if isinstance(node, ast.Name)}
    assert text in {node.value for node in tree if isinstance(node, ast.Constant)}


def test_a_file_survives_as_a_literal(nasty_tokens):
    for text in [*nasty_tokens, "", '{"a": "\\\\"}\n', "\\", "a\\\nb", "'"]:
        assert ast.literal_eval(long_literal(text)) == text


@pytest.mark.parametrize("target", ["py:os;print(1):X", "py:a:b\n", "nonesuch"])
def test_a_target_is_never_code(make, target):
    with pytest.raises(TokparityError, match="unknown target"):
        render(make.report(), make.finding(target=target))


def test_a_workers_command_comes_from_the_user(make, tokparity, faulty):
    script = render(make.report(), make.finding(target="cmd:touch owned"))
    assert run(script).returncode == 2
    result = run(script, shlex.join(resolve(faulty, print).command))
    assert (result.returncode, "[1, 2]" in result.stdout) == (1, True)
    assert not Path("owned").exists()


def test_an_unknown_id_lists_the_known_ones(make, tokparity):
    write_report(make.report(make.finding("a-1"), make.finding("a-2")), Path("reports/latest"))
    for asked, problem in (("b", "no finding"), ("a", "several findings")):
        result = tokparity("report", "script", asked)
        assert (result.code, problem in result.err, "a-1, a-2" in result.err) == (2, True, True)


@pytest.mark.network
@pytest.mark.parametrize("spec", [spec for spec in LISTED if LISTED[spec].pinned])
def test_each_peers_script_gives_the_adapters_answer(make, spec):
    try:
        target = resolve(spec, print)
    except UnavailableError as error:
        pytest.skip(str(error))
    tokenizer = (Path(__file__).parents[3] / "fixtures" / "byte-level-bpe.json").read_text("utf-8")
    with Worker(target) as worker:
        _, *answers = Comparer(worker, worker).compare(
            tokenizer, [Request("encode", text="the é"), Request("decode", ids=(70, 71))]
        )
        pairing = make.pairing(spec, worker.handshake.version)
    where = (
        {"folder": target.command[-1]} if LISTED[spec].needs_node else {"python": target.command[0]}
    )
    assert len(answers) == 2
    for request, outcome, *_ in answers:
        field = FIELDS[request.op][0]
        finding = make.finding(target=spec, tokenizer=tokenizer, request=request, field=field)
        definitions = render(make.report(pairings=[pairing]), finding).partition("\ndef show")[0]
        result = run(f"{definitions}\nprint(ascii(answer(target)))", **where)
        assert ast.literal_eval(result.stdout) == ["gives", outcome.value[field]]
