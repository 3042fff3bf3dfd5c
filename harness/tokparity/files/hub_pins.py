"""Which commit of a Hub model holds which file, as far as that is known without the network."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from tokparity.bundle import FIXTURES
from tokparity.core.batch import Format, sha256_of
from tokparity.files.size_limit import read_tokenizer_bytes
from tokparity.files.unwrap import unwrap


class Pin(NamedTuple):
    repository: str
    revision: str | None
    sha256: str | None
    format: Format = "1.0"

    @property
    def url(self) -> str:
        revision = quote(self.revision or "main", safe="")
        return f"https://huggingface.co/{self.repository}/resolve/{revision}/tokenizer.json"


@cache
def bundled_pins() -> dict[str, Pin]:
    """Those of `fixtures/hub.toml`, by their `hub:` names."""
    manifest = tomllib.loads((FIXTURES / "hub.toml").read_text(encoding="utf-8"))
    return {
        f"hub:{name}": Pin(name, manifest["revision"][name], sha256)
        for name, sha256 in manifest["sha256"].items()
    }


def pin_of(name: str, sha256: str) -> Pin:
    """Of the file with this hash, if one is given. What cannot be known is None."""
    if (pin := bundled_pins().get(name)) and sha256 in ("", pin.sha256):
        return pin
    import huggingface_hub  # slow to import

    repository, _, revision = name.removeprefix("hub:").partition("@")
    path = huggingface_hub.try_to_load_from_cache(
        repository, "tokenizer.json", revision=revision or None
    )
    if isinstance(path, str):
        file = unwrap(read_tokenizer_bytes(Path(path), name))
        if sha256 in ("", found := sha256_of(file.text)):
            return Pin(repository, Path(path).parent.name, found, file.format)
    return Pin(repository, revision or None, sha256 or None)
