import pickle
import sys

import pytest

from tokparity.core.errors import UnavailableError
from tokparity.core.notices import notify
from tokparity.core.redaction import without_secrets
from tokparity.targets.process import Process, ProcessDiedError
from tokparity.targets.target import Target


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("at https://me:pw@host/a/b.", "at https://***@host/a/b."),
        ("https://only-a-token@host", "https://***@host"),
        ("'tls://me:p@s:s@host:8786'", "'tls://***@host:8786'"),
        ("'tcp://me:pw@host': bad port 'pw@host'", "'tcp://***@host': bad port '***@host'"),
        ("invalid address 'me:pw@host:8786'", "invalid address '***@host:8786'"),
        ("http://me:p/s#s@host/x", "http://***@host/x"),
        ("http://me:pw@host/@scope/name", "http://***@host/@scope/name"),
        ("url 'https://cdn/f?Expires=1&Signature=a~b'", "url 'https://cdn/f?***'"),
        ("(https://cdn/f?abc123).", "(https://cdn/f?***)."),
        ("with url: /f?X-Amz-Signature=abc (Caused by", "with url: /f?*** (Caused by"),
        ("sent Bearer abc.def-123", "sent Bearer ***"),
        ("{'Authorization': 'Basic bWU6cHc='}", "{'Authorization': 'Basic ***'}"),
        ("bad token hf_" + "aB3" * 12, "bad token hf_***"),
        ("cmd:w --token=abc --fast", "cmd:w --token=*** --fast"),
        ("cmd:w --hf-token abc --api-key 'a b' x", "cmd:w --hf-token *** --api-key *** x"),
        ("cmd:env HF_TOKEN=abc PASSWORD=d w", "cmd:env HF_TOKEN=*** PASSWORD=*** w"),
    ],
)
def test_a_secret_is_hidden_and_the_rest_stays(text, shown):
    assert without_secrets(text) == shown == without_secrets(shown)


@pytest.mark.parametrize(
    "text",
    [
        "hub:owner/name@v2, hub:gpt2@main: 1 and me@example.org",
        "http://localhost:4873/@huggingface/tokenizers http://[::1]:80/@scope/x",
        "Did you mean tokie? See https://example.org/docs.",
        r"the pattern (?i:'s)| ?\p{L}+(?=x)(?<=y)",
        "cmd:w --tokenizer a.json --unk-token [UNK] --pad_token=x --auth --max-tokens 5",
        "TOKENIZERS_PARALLELISM=false EOS_TOKEN=</s> Token(token='a')",
        "the Basic Multilingual Plane, hf_hub_download, the bearer of it",
    ],
)
def test_what_is_no_secret_stays(text):
    assert without_secrets(text) == text


def test_the_values_of_secret_variables_are_hidden_wherever_they_stand(monkeypatch):
    secret = {"HF_TOKEN": "first-secret\n", "npm_config__authToken": "second-secret"}
    plain = {"HF_TOKEN_PATH": "/some/where", "EOS_TOKEN": "<|endoftext|>", "MY_SECRET": "a"}
    for name, value in (secret | plain | {"HF_ENDPOINT": "http://me:third%20one@host"}).items():
        monkeypatch.setenv(name, value)
    assert without_secrets("first-secret, xsecond-secret, third one") == "***, x***, ***"
    assert without_secrets(" ".join(plain.values())) == " ".join(plain.values())


def test_errors_and_notices_hold_no_secret(capsys):
    error = pickle.loads(pickle.dumps(UnavailableError("no tcp://me:pw@host")))
    assert repr(error) == "UnavailableError('no tcp://***@host')"
    notify("no tcp://me:pw@host")
    assert capsys.readouterr().err == "notice: no tcp://***@host\n"


def test_a_dead_workers_last_words_hold_no_secret_however_long():
    code = "raise SystemExit('no https://host/f?sig=' + 'S' * 5000 + ' today')"
    process = Process(Target("dying", (sys.executable, "-c", code)))
    try:
        with pytest.raises(ProcessDiedError) as death:
            process.exchange(b"", 60)
    finally:
        process.kill()
    assert str(death.value) == "exited with status 1: no https://host/f?*** today"
