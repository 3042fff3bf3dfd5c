"""Hub files, from a Hub on loopback whose models are named for how they behave."""

import hashlib
import json
import os
import subprocess
import sys
import threading
import traceback
import warnings
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants, file_download

from tokparity import assert_agrees
from tokparity.bundle import FIXTURES
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.files import hub as hub_module
from tokparity.files.subjects import hub_manifest, locate_one

TOKENIZER = (FIXTURES / "floppy-bpe.txt").read_bytes()
COMMIT = "c" * 40
PASSWORD, SIGNATURE, TOKEN = "SECRETpassword", "SECRETsignature", "SECRETtoken"
REFUSALS = {
    "gated": (403, "GatedRepo", "is gated"),
    "private": (401, "RepoNotFound", "is not on the Hub, or is private"),
    "deleted": (404, "RepoNotFound", "is not on the Hub"),
    "no-revision": (404, "RevisionNotFound", "has no such revision"),
    "no-file": (404, "EntryNotFound", "has no tokenizer.json"),
    "busy": (503, "", "cannot download"),
}


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        owner, model = self.path.partition("?")[0].split("/")[1:3]
        self.server.asked.append((self.command, self.path))
        model = self.server.moods.pop(0) if self.server.moods else model
        size = 300_000_000 if model == "huge" else len(TOKENIZER)
        headers = {"X-Repo-Commit": COMMIT, "ETag": '"e"', "X-Linked-Size": size}
        if model == "silent":
            return
        if model in REFUSALS:
            status, code, _ = REFUSALS[model]
            self.answer(status, {"X-Error-Code": code, "X-Error-Message": f"not for {TOKEN}"})
        elif model in ("signed", "expired") and owner != "cdn":
            url = f"http://localhost:{self.server.server_port}/cdn/{model}?Signature={SIGNATURE}"
            self.answer(302, headers | {"Location": url})
        elif model == "expired":
            self.answer(403, {})
        else:
            self.answer(200, headers, TOKENIZER)

    do_GET = do_HEAD

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """`moods` are the models that the next answers are those of, whichever is asked for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.moods = [], []
        endpoint = f"http://me:{PASSWORD}@127.0.0.1:{server.server_port}"
        for name in [name for name in os.environ if name.startswith("HF_")]:
            monkeypatch.delenv(name)
        variables = {"HF_ENDPOINT": endpoint, "HF_HOME": tmp_path / "hf", "HF_TOKEN": TOKEN}
        variables |= {"HF_HUB_DISABLE_TELEMETRY": 1, "no_proxy": "*"}
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        point_at(endpoint, monkeypatch)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hf/hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(hub_module, "_PAUSE_SECONDS", 0)
        monkeypatch.setattr(hub_module, "_outages", {})
        monkeypatch.chdir(tmp_path)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def point_at(endpoint, monkeypatch):
    """The library has read its variables already."""
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
    for module in (constants, file_download):  # older releases keep a copy
        monkeypatch.setattr(module, "HUGGINGFACE_CO_URL_TEMPLATE", template, raising=False)
    monkeypatch.setattr(constants, "ENDPOINT", endpoint)


def read(model, notify=pytest.fail):
    return locate_one(f"hub:o/{model}").read_bytes(notify)


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        *((model, cause) for model, (_, _, cause) in REFUSALS.items()),
        ("silent", "cannot download"),
        ("expired", "403"),
        ("huge", "larger than 100 MB"),
    ],
)
def test_a_file_that_cannot_be_had_is_unavailable_and_no_secret_is_shown(hub, model, cause):
    with pytest.raises(UnavailableError, match=cause) as raised:
        assert_agrees("puretok", f"hub:o/{model}", "a")
    assert f"hub:o/{model}" in str(raised.value)
    assert "SECRET" not in "".join(traceback.format_exception(raised.value))
    assert "SECRET" not in str(raised.getrepr(style="long", funcargs=True))
    assert model == "expired" or [method for method, _ in hub.asked] in (["HEAD"], ["HEAD"] * 2)


def test_a_name_that_no_model_can_have_is_a_wrong_call(hub):
    with pytest.raises(TokparityError, match="is no Hub name") as raised:
        read("a--b")
    assert not isinstance(raised.value, UnavailableError)


def test_a_password_that_spoils_the_endpoint_is_not_shown(hub, monkeypatch):
    point_at(f"http://me:SECRET/rest@127.0.0.1:{hub.server_port}", monkeypatch)
    with pytest.raises(UnavailableError, match="percent-encode") as raised:
        read("good")
    assert "SECRET" not in str(raised.value)


@pytest.mark.parametrize("mood", ["busy", "silent"])
def test_one_bad_answer_is_forgiven(hub, mood):
    hub.moods = [mood]
    assert read("good") == TOKENIZER


def test_a_silent_hub_is_waited_for_once_and_the_cache_stands_in(hub, monkeypatch):
    read("good")
    hub.asked.clear()
    for model in ("silent", "second", "third"):
        with pytest.raises(UnavailableError, match="not in the cache"):
            read(model)
    assert read("good") == TOKENIZER
    assert len(hub.asked) == 2
    monkeypatch.setattr(hub_module, "_OUTAGE_SECONDS", 0)
    assert read("second") == TOKENIZER


def test_the_cache_stands_in_for_a_closed_model_but_not_for_a_withdrawn_file(hub):
    read("good")
    notices, hub.moods = [], ["gated", "no-file"]
    assert read("good", notices.append) == TOKENIZER
    assert "is gated" in notices[0]
    with pytest.raises(UnavailableError, match="has no tokenizer"):
        read("good")


def test_a_cached_commit_needs_no_hub(hub):
    read("good@v2")
    assert hub.asked[0] == ("HEAD", "/o/good/resolve/v2/tokenizer.json")
    hub.asked.clear()
    assert (read(f"good@{COMMIT}"), hub.asked) == (TOKENIZER, [])


def test_a_changed_file_is_noticed(hub):
    notices = []
    hub_manifest()[0].read(notices.append)
    assert len(notices) == 1 and hashlib.sha256(TOKENIZER).hexdigest() in notices[0]


def test_the_librarys_warnings_become_notices(hub, monkeypatch):
    def download(*_, **__):
        warnings.warn(f"slow: {constants.ENDPOINT}", stacklevel=1)
        return FIXTURES / "floppy-bpe.txt"

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    notices = []
    read("good", notices.append)
    assert notices == [f"slow: http://***@127.0.0.1:{hub.server_port}"]


def test_a_run_goes_on_and_neither_its_logs_nor_its_reports_hold_a_secret(hub, tmp_path):
    case = "format: 1\ntokenizer: hub:o/private\ncases:\n- {id: a, text: a}\n"
    (tmp_path / "cases.yaml").write_text(case)
    logged = "import logging; logging.basicConfig(level=10); from tokparity.cli import main; main()"
    run = "run hub:o/gated hub:o/expired hub:o/signed --cases cases.yaml --examples 3 --jobs 1"
    done = subprocess.run(
        [sys.executable, "-c", logged, *run.split(), "--seed", "0", "--out", "out"],
        env=os.environ | {"HF_DEBUG": "1", "TQDM_POSITION": "-1"},  # bars without a terminal
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2, done.stderr
    report = json.loads((tmp_path / "out/report.json").read_bytes())
    assert report["comparisons"] and [file["name"] for file in report["files"]] == ["hub:o/signed"]
    for model in ("gated", "expired", "private"):
        assert f"hub:o/{model}" in str(report["not_run"])
    assert "/cdn/signed?***" in done.stderr
    written = [path.read_text("utf-8") for path in (tmp_path / "out").glob("*.*")]
    assert len(written) >= 4
    assert [text for text in (done.stdout, done.stderr, *written) if "SECRET" in text] == []
