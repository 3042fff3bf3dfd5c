import contextlib
import textwrap

import pytest

from tokparity.bundle import FIXTURES
from tokparity.core.errors import UnavailableError
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker


@pytest.fixture(scope="session")
def bert():
    return (FIXTURES / "bert-wordpiece.json").read_text(encoding="utf-8")


@pytest.fixture
def start():
    """Starts the worker of a target, and stops it after the test."""
    with contextlib.ExitStack() as workers:

        def start(spec, **options):
            try:
                target = resolve(spec, lambda notice: None)
            except UnavailableError as error:
                pytest.skip(str(error))
            return workers.enter_context(Worker(target, **options))

        yield start


@pytest.fixture
def write_module(tmp_path, monkeypatch):
    """Writes `mine.py` into a new working directory."""
    monkeypatch.chdir(tmp_path)
    return lambda *parts: (tmp_path / "mine.py").write_text(
        "\n".join(map(textwrap.dedent, parts)), encoding="utf-8"
    )


@pytest.fixture
def start_class(start, write_module):
    """Starts a `py:` target whose `encode` has this body, with a file loaded."""

    def start_class(body, rest="", **options):
        head = """
            import ctypes, os, subprocess, sys, time
            from types import SimpleNamespace as Encoding

            class Mine:
                @staticmethod
                def from_str(text):
                    return Mine()

                def encode(self, text):
        """
        body = textwrap.indent(textwrap.dedent(body), " " * 8)
        tail = "        return Encoding(ids=[len(text)])\n"
        write_module(f"{textwrap.dedent(head)}\n{body}\n{tail}", rest)
        worker = start("py:mine:Mine", **options)
        assert worker.load("{}").kind == "value"
        return worker

    return start_class
