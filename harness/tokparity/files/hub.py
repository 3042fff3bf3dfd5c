"""Getting a model's tokenizer.json, and the files beside it, from the Hub or the Hub's cache.

The Hub is asked about a file before the download. That gives its size, and spares us the
library's long retries. Whatever keeps a file from us is an `UnavailableError`, so that a run goes
on with the others. The library's errors, logs and progress bars quote passwords and signed URLs,
so none of them is passed on as it is.
"""

import logging
import re
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import huggingface_hub
from huggingface_hub import constants, errors
from huggingface_hub.utils.tqdm import (
    are_progress_bars_disabled,
    disable_progress_bars,
    enable_progress_bars,
)

from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.redaction import without_secrets
from tokparity.files.reading import FILE_NAME
from tokparity.files.size_limit import TooLargeError, check_size

# All that runtimes read beside it to make a tokenizer. Never weights, and never code.
_CONFIGURATION = (
    *("tokenizer_config.json", "config.json", "special_tokens_map.json", "added_tokens.json"),
    *("vocab.txt", "vocab.json", "merges.txt"),
    *("tokenizer.model", "spiece.model", "sentencepiece.bpe.model"),
)
_COMMIT = re.compile(r"[0-9a-f]{40}")
_PAUSE_SECONDS = 1.0
_OUTAGE_SECONDS = 60.0
_BARS = "huggingface_hub.http_get"  # each is labelled with the end of its URL
# The first that fits counts, since one is a subclass of another.
_REFUSALS: dict[type[Exception], str] = {
    errors.GatedRepoError: (
        "is gated. Accept its terms on the Hub, then log in with `hf auth login`."
    ),
    errors.RepositoryNotFoundError: (
        "is not on the Hub, or is private. Check the name, or log in with `hf auth login`."
    ),
    errors.RevisionNotFoundError: "has no such revision. Name a branch, a tag or a commit hash.",
    errors.EntryNotFoundError: (
        f"has no {FILE_NAME}. `transformers` can write one with `save_pretrained`."
    ),
}

# When and why each endpoint last gave no answer, so that many files do not each wait for it.
_outages: dict[str, tuple[float, str]] = {}


def download(name: str, notify: Notify) -> Path:
    """The local copy of `hub:owner/name[@revision]`."""
    try:
        path = _download(name, notify)
        check_size(path.stat().st_size, name)  # it was in the cache, or the Hub gave no size
    except TooLargeError as error:
        raise UnavailableError(str(error)) from None
    return path


@cache
def download_folder(name: str, notify: Notify) -> Path:
    """All of one commit. A missing file changes the model, so an outage is an error."""
    folder = download(name, notify).parent
    repository = name.removeprefix("hub:").partition("@")[0]
    for file_name in _CONFIGURATION:
        file: dict[str, Any] = {"filename": file_name, "revision": folder.name}
        if huggingface_hub.try_to_load_from_cache(repository, **file) is not None:
            continue  # it is there, or is known not to exist
        try:
            with _discreetly(notify):
                huggingface_hub.hf_hub_download(repository, **file)
        except Exception as error:  # as below
            response = getattr(error.__cause__ or error, "response", None)
            if getattr(response, "status_code", None) != 404:  # a mirror says no more than that
                raise UnavailableError(
                    f"cannot download {file_name} of {name} ({_reason(error)}). Check your "
                    "connection, or name a local copy of the model's folder"
                ) from None
    return folder


def _download(name: str, notify: Notify) -> Path:
    repository, _, revision = name.removeprefix("hub:").partition("@")
    file: dict[str, Any] = {"filename": FILE_NAME, "revision": revision or None}
    try:
        url = huggingface_hub.hf_hub_url(repository, **file)
    except errors.HFValidationError as error:
        raise TokparityError(f"{name} is no Hub name. {_reason(error)}.") from None
    cached = huggingface_hub.try_to_load_from_cache(repository, **file)
    if isinstance(cached, str) and _COMMIT.fullmatch(revision):
        return Path(cached)
    try:
        with _discreetly(notify):
            check_size(_ask_size(url) or 0, name)
            return Path(huggingface_hub.hf_hub_download(repository, **file))
    except TooLargeError:
        raise
    except Exception as error:  # the HTTP client, and so its errors, vary with the Hub's library
        refusal, reason = _refusal(error), _reason(error)
        is_withdrawn = refusal and not isinstance(error, errors.RepositoryNotFoundError)
    if isinstance(cached, str) and not is_withdrawn:  # gated or private may just mean logged out
        if refusal:
            notify(f"{name} {refusal} Meanwhile the copy in the cache is used.")
        return Path(cached)
    raise UnavailableError(
        f"{name} {refusal}"
        if refusal
        else f"cannot download {name}, and it is not in the cache ({reason}). "
        "Check the name and your connection, or name a local copy."
    )


def _ask_size(url: str) -> int | None:
    """A failure that may pass gets one more try."""
    try:
        _ = urlsplit(url).port
    except ValueError:  # the client would quote the start of the password as a bad port
        raise ValueError("HF_ENDPOINT is no URL; percent-encode a password in it") from None
    when, reason = _outages.get(constants.ENDPOINT, (0.0, ""))
    if reason and time.monotonic() - when < _OUTAGE_SECONDS:
        raise ConnectionError(reason)

    def ask() -> int | None:
        return huggingface_hub.get_hf_file_metadata(url, timeout=constants.HF_HUB_ETAG_TIMEOUT).size

    try:
        return ask()
    except Exception as error:
        if _refusal(error) or isinstance(error, errors.OfflineModeIsEnabled):
            raise
    time.sleep(_PAUSE_SECONDS)
    try:
        return ask()
    except Exception as error:
        if not isinstance(error, errors.HfHubHTTPError):
            _outages[constants.ENDPOINT] = time.monotonic(), _reason(error)
        raise


def _refusal(error: Exception) -> str | None:
    if isinstance(error, errors.LocalEntryNotFoundError):  # an outage, whatever its base class
        return None
    return next((cause for kind, cause in _REFUSALS.items() if isinstance(error, kind)), None)


def _reason(error: Exception) -> str:
    cause = error.__cause__ or error
    return (
        without_secrets(str(cause)).strip().partition("\n")[0].rstrip(".") or type(cause).__name__
    )


@contextmanager
def _discreetly(notify: Notify) -> Iterator[None]:
    """Log records lose their secrets, warnings become notices, and no URL labels a bar."""
    make_record = logging.getLogRecordFactory()

    def make_clean_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        record.msg = without_secrets(logging.Formatter().format(record))
        record.args = record.exc_info = record.exc_text = record.stack_info = None
        return record

    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings())
        warnings.showwarning = lambda message, *_, **__: notify(without_secrets(str(message)))
        logging.setLogRecordFactory(make_clean_record)
        stack.callback(logging.setLogRecordFactory, make_record)
        if not are_progress_bars_disabled(_BARS):
            disable_progress_bars(_BARS)
            stack.callback(enable_progress_bars, _BARS)
        yield
