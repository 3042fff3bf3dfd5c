"""The pytest plugin. `docs/pytest.md` describes it.

pytest loads this module in every project that has tokparity installed. So it imports nothing of
the harness, and does nothing, until a target is set and there is something to collect.
"""

import re
from pathlib import Path
from typing import Any
from warnings import WarningMessage

import pytest

# Each is the ini option `tokparity_NAME` and the flag `--tokparity-NAME`, which overrides it.
OPTIONS = {
    "target": "The implementation to test, such as py:my.module:Tokenizer. Turns tokparity on.",
    "reference": "What is right in the search. Default: tokenizers 0.23.3.",
    "fields": "Compare only these, as in ids or ids,offsets. Default: all.",
    "suite": "Which bundled cases to run: offline (the default), all or none.",
    "profile": "all (the default), or published: only what published models use of the format.",
    "rule": "Run only the cases of these rules or sections, as in lowercase,added.single-word.",
    "examples": "How many examples to search, each a file with many requests. 0 for no search.",
    "seed": "The seed of the search. Default: 0.",
    "column": "The column or field of a corpus that holds the text.",
}
LIST_OPTIONS = {
    "cases": "Your case files or folders. Default: the folder `cases`, if there is one.",
    "corpus": "Your own text, to put through each tokenizer: plain, JSON, CSV or Parquet.",
    "known": "Files or folders of known differences.",
    "tokenizers": "Files to search on, in place of the bundled and generated ones.",
}
# pytest 9's [tool.pytest] table holds each value to its type. From 9.2 on there may be two.
_VERSION = tuple(pytest.version_tuple[:2])
_NUMBER: Any = (int | str) if _VERSION >= (9, 2) else "int" if _VERSION >= (9, 0) else None
_TYPES = {"examples": _NUMBER, "seed": _NUMBER, "fields": "args", "rule": "args"}

_UNKNOWN_OPTION = re.compile(r"Unknown config option: (tokparity\S*)")

# The id of a test that has no file in the project. From a subfolder, pytest puts ../ before it.
_BUNDLED_ID = re.compile(r"(?:\.\./)*(tokparity(?:::.+|/.+\.yaml(?:::.+)?))")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tokparity", "conformance with tokenizer.json (tokparity)")
    for name, text in OPTIONS.items():
        group.addoption(f"--tokparity-{name}", metavar=name.upper(), help=text)
        parser.addini(f"tokparity_{name}", text, type=_TYPES.get(name), default="")
    for name, text in LIST_OPTIONS.items():
        group.addoption(f"--tokparity-{name}", metavar="PATH", action="append", help=text)
        parser.addini(f"tokparity_{name}", text, type="args")


def pytest_configure(config: pytest.Config) -> None:
    if target := config.getoption("tokparity_target") or config.getini("tokparity_target"):
        from tokparity.core.redaction import without_secrets
        from tokparity.testing.tally import Tally

        target = without_secrets(target)
        config.addinivalue_line("markers", "tokparity: a case, corpus, search or known difference")
        config.pluginmanager.register(_Hooks(target, _take_bundled_ids(config)))
        config.pluginmanager.register(Tally(target))


def pytest_warning_recorded(warning_message: WarningMessage) -> None:
    """To pytest a misspelt option is only a warning, and the session would pass without us."""
    if unknown := _UNKNOWN_OPTION.match(str(warning_message.message)):
        from tokparity.core.words import did_you_mean

        names = [f"tokparity_{name}" for name in (*OPTIONS, *LIST_OPTIONS)]
        raise pytest.UsageError(
            f"there is no option {unknown[1]}. {did_you_mean(unknown[1], names)}"
            "`pytest --help` lists them."
        )


class _Hooks:
    def __init__(self, target: str, named_ids: list[str]) -> None:
        self._target = target
        self._named_ids = named_ids

    def pytest_report_header(self, config: pytest.Config) -> str:
        scope = "" if _wants_everything(config) else " (only the tests and case files named)"
        return f"tokparity: {self._target}{scope}"

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path.suffix.lower() not in (".yaml", ".yml"):
            return None
        from tokparity.testing.collection import collect_file

        return collect_file(file_path, parent)

    @pytest.hookimpl(tryfirst=True)  # before -k, -m and --deselect choose among the items
    def pytest_collection_modifyitems(
        self, session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        if (everything := _wants_everything(config)) or self._named_ids:
            from tokparity.testing.collection import collect_the_rest, select

            rest = collect_the_rest(session)
            items += rest if everything else select(rest, self._named_ids)


def _take_bundled_ids(config: pytest.Config) -> list[str]:
    """pytest would look for them on disk, so they are taken out of its arguments."""
    ids = {
        argument: found[1]
        for argument in config.args
        if (found := _BUNDLED_ID.fullmatch(argument))
        and not (config.invocation_params.dir / argument.partition("::")[0]).is_file()
    }
    config.args = [argument for argument in config.args if argument not in ids]
    return list(ids.values())


def _wants_everything(config: pytest.Config) -> bool:
    """Someone who names a path wants only that, unless they also name a target to be tested."""
    if config.args_source == pytest.Config.ArgsSource.TESTPATHS:
        return True
    named = [(config.invocation_params.dir / a.partition("::")[0]).resolve() for a in config.args]
    return config.rootpath.resolve() in named or bool(
        named
        and config.getoption("tokparity_target")
        and not any(path.suffix.lower() in (".yaml", ".yml") for path in named)
    )
