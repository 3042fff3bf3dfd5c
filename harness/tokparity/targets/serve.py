"""The worker program for Python implementations: `python -P serve.py ADAPTER [ARGUMENT ...]`.

It runs by path in any environment, so it and `adapters/` use the standard library alone, and
nothing of tokparity becomes importable there. What an adapter's call does decides the outcome:

| The call                                            | Outcome       |
|-----------------------------------------------------|---------------|
| returns                                             | `value`       |
| raises `NotImplementedError`                        | `unsupported` |
| raises any other ordinary exception                 | `refusal`     |
| panics, exits, or exhausts the memory or the stack  | `panic`       |
"""

import importlib
import importlib.util
import json
import os
import sys
from typing import Any, BinaryIO

PROTOCOL_VERSION = 1
_PACKAGE = "_tokparity_adapters"
_BREAKDOWNS = (MemoryError, RecursionError, SystemError)
_MESSAGE_LENGTH = 1000


def main(name: str, *arguments: str) -> None:
    requests, answers = _take_standard_streams()
    try:
        adapter = _import_adapter(name).Adapter(*arguments)
    except BaseException as error:
        _give_up(error)
    handshake = {
        "protocol": PROTOCOL_VERSION,
        "name": adapter.name,
        "version": adapter.version,
        "capabilities": sorted(adapter.capabilities),
        "digest": adapter.digest,
        "whole_models": adapter.whole_models,
    }
    answers.write(_to_json(handshake).encode() + b"\n")
    answers.flush()
    for line in requests:
        outcomes = [_answer(adapter, request) for request in json.loads(line)]
        answers.write(b"[%b]\n" % b",".join(outcomes))
        answers.flush()


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the protocol to ourselves: by descriptor, since native code prints too."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _import_adapter(name: str) -> Any:
    folder = os.path.dirname(__file__)  # noqa: PTH120 (pathlib is slow to import)
    spec = importlib.util.spec_from_file_location(_PACKAGE, f"{folder}/adapters/__init__.py")
    assert spec
    sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{_PACKAGE}.{name}")


def _give_up(error: BaseException) -> None:
    """The harness shows the last line of standard error, so nothing may follow ours."""
    reason = " ".join(f"{type(error).__name__}: {error}".split())
    print(f"\n{reason[:_MESSAGE_LENGTH]}", file=sys.__stderr__, flush=True)
    os._exit(1)


def _answer(adapter: Any, request: dict[str, Any]) -> bytes:
    try:
        value = adapter.answer(request)
    except BaseException as error:  # a Rust panic is no `Exception`
        return _failure(_kind_of(error), _message_of(error))
    try:
        return b'{"value":%b}' % _to_json(value).encode()
    except BaseException as error:
        return _failure("panic", f"gave a value that JSON cannot hold: {_message_of(error)}")


def _kind_of(error: BaseException) -> str:
    if isinstance(error, NotImplementedError):
        return "unsupported"
    is_ordinary = isinstance(error, Exception) and not isinstance(error, _BREAKDOWNS)
    return "refusal" if is_ordinary else "panic"


def _message_of(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"called exit({error.code!r})"
    return str(error)[:_MESSAGE_LENGTH] or type(error).__name__


def _failure(kind: str, message: str) -> bytes:
    return _to_json({"kind": kind, "message": message}).encode(errors="replace")


def _plain(value: Any) -> Any:
    """Arrays and their scalars, from NumPy and the like, are as good as lists and numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"an object of type {type(value).__name__}")


_to_json = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, allow_nan=False, separators=(",", ":"), default=_plain
).encode

if __name__ == "__main__":
    main(*sys.argv[1:])
