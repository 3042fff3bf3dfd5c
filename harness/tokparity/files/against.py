"""`--against`: the file that a target loads in the place of the named one."""

import glob
import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.files.reading import reading
from tokparity.files.subjects import Location, is_converted, locate_one


@dataclass(frozen=True)
class OtherFile:
    name: str
    source: str
    sha256: str
    text: str = field(default="", repr=False)  # none, for a model in a runtime's own format


def read_other_file(argument: str, notify: Notify) -> OtherFile:
    if not is_converted(argument):
        subject = _locate(argument).read(notify)
        return OtherFile(subject.name, subject.source, subject.sha256, subject.text)
    path = Path(argument).expanduser()
    with reading(path), path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return OtherFile(argument, str(path.absolute()), digest)


def default_target(against: str | None, reference: str | None) -> str:
    if against is None:
        return "puretok"
    if is_converted(against):
        return "llama.cpp"
    format_ = _locate(against).read(lambda _: None).format
    return DEFAULT_REFERENCES[format_] if format_ == "2.0" or not reference else reference


def _locate(argument: str) -> Location:
    try:
        return locate_one(argument)
    except TokparityError:
        if converted := sorted(glob.glob(f"{glob.escape(argument)}/*.gguf")):  # noqa: PTH207 (never raises)
            raise TokparityError(
                f"--against takes one file, such as {converted[0]}. Make a run for each model, "
                "and join their reports with `tokparity report merge`."
            ) from None
        raise
