"""Standing in for `tokenizers`: its name among the modules, and among the installed packages."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from puretok.errors import PuretokError

_NAME, _VERSION = "tokenizers", "0.23.3"
_IMPLEMENTATIONS = [
    *("base_tokenizer", "bert_wordpiece", "byte_level_bpe", "char_level_bpe"),
    *("sentencepiece_bpe", "sentencepiece_unigram"),
]
"""The reference has a module for each class of `implementations`."""
_METADATA = {
    "METADATA": f"Metadata-Version: 2.1\nName: {_NAME}\nVersion: {_VERSION}\nSummary: puretok\n",
    "top_level.txt": f"{_NAME}\n",
}


def install() -> None:
    """From now on, `import tokenizers` gives puretok in this process. Nothing is written."""
    if present := sys.modules.get(_NAME):
        if getattr(present.__spec__, "origin", None) == __name__:
            return
        raise PuretokError(f"{_NAME} is imported already; call puretok.install() before that")
    puretok = import_module("puretok")
    public = {name: getattr(puretok, name) for name in puretok.__all__}
    # A module of its own, since programs check its version.
    package = module_from_spec(ModuleSpec(_NAME, None, origin=__name__, is_package=True))
    vars(package).update(public, __all__=list(public), __version__=_VERSION, tokenizers=package)
    modules = {name: each for name, each in vars(package).items() if isinstance(each, ModuleType)}
    for name in _IMPLEMENTATIONS:
        modules[f"implementations.{name}"] = puretok.implementations
    sys.modules.update({f"{_NAME}.{name}": module for name, module in modules.items()})
    sys.modules[_NAME] = package
    sys.meta_path.insert(0, _MetadataFinder())


class _MetadataFinder:
    """Tells `importlib.metadata` that the package is installed."""

    def find_spec(self, *arguments: Any) -> None:
        """The modules need no finding."""

    def find_distributions(self, context: Any = None) -> list[Any]:
        from importlib.metadata import Distribution  # It is slow to import.

        class Installed(Distribution):
            def read_text(self, filename: str) -> str | None:
                return _METADATA.get(filename)

            def locate_file(self, path: Any) -> Any:
                return Path(__file__).parent / path

        wanted = getattr(context, "name", None) or _NAME
        return [Installed()] if wanted.lower() == _NAME else []
