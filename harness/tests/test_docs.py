"""The docs are true: examples run, links lead somewhere, commands exist, the format is covered."""

import re
import shlex
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from tokparity.cli import app
from tokparity.deviations.edits import REWRITES
from tokparity.findings import waiver
from tokparity.findings.known import read_list
from tokparity.format.catalogue import COMPONENTS

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]

# The page that specifies each top-level key, and the section, if the key has no components.
SPECIFIED_IN = {
    "added_tokens": ("docs/format/added-tokens.md", "Fields"),
    "normalizer": ("docs/format/normalizers.md", None),
    "pre_tokenizer": ("docs/format/pre-tokenizers.md", None),
    "model": ("docs/format/models.md", None),
    "truncation": ("docs/format/post-processing.md", "Truncation"),
    "post_processor": ("docs/format/post-processing.md", None),
    "padding": ("docs/format/post-processing.md", "Padding"),
    "decoder": ("docs/format/decoders.md", None),
}
FORMAT_1_PAGES = sorted(
    {"docs/format.md", "docs/format/unicode.md", *(page for page, _ in SPECIFIED_IN.values())}
)
CLI = get_command(app)


@cache
def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@cache
def tokens_of(page):
    """The page's blocks, each followed by what is inside it."""
    blocks = MarkdownIt().enable("table").parse(text_of(page))
    return [token for block in blocks for token in [block, *(block.children or [])]]


def fences(page, *languages):
    return [t for t in tokens_of(page) if t.type == "fence" and t.info in languages]


def sections(page):
    """Each heading as it is shown, with the text up to the next one."""
    tokens, lines = tokens_of(page), text_of(page).split("\n")
    headings = [tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"]
    ends = [heading.map[0] for heading in headings[1:]] + [len(lines)]
    return [
        ("".join(part.content for part in heading.children), "\n".join(lines[heading.map[1] : end]))
        for heading, end in zip(headings, ends, strict=True)
    ]


def examples(page):
    """The page's Python blocks as one script, each line at its own number."""
    script = ""
    for fence in fences(page, "python"):
        script += "\n" * (fence.map[0] + 1 - script.count("\n")) + fence.content
    return script


def run_in_empty_folder(script, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (tmp_path / "examples.py").write_text(script, encoding="utf-8")
    (tmp_path / "empty").mkdir()
    command = [sys.executable, tmp_path / "examples.py"]
    done = subprocess.run(command, cwd=tmp_path / "empty", capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode(errors="replace")


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)])
def test_examples_run(page, tmp_path, monkeypatch):
    run_in_empty_folder(examples(page), tmp_path, monkeypatch)


@pytest.mark.parametrize("page", FORMAT_1_PAGES)
def test_examples_of_the_specification_hold_for_the_reference(page, tmp_path, monkeypatch):
    script = examples(page).replace("from puretok import", "from tokenizers import")
    assert "from tokenizers import" in script
    run_in_empty_folder(script, tmp_path, monkeypatch)


def anchors(page):
    """As GitHub makes them."""
    found = []
    for title, _ in sections(page):
        slug = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        numbered = (f"{slug}-{count}" for count in range(1, len(found) + 1))
        found.append(next(name for name in (slug, *numbered) if name not in found))
    return found


def leads_somewhere(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    path = (ROOT / page).parent / unquote(url.path) if url.path else ROOT / page
    if path.suffix == ".md" and url.fragment:
        return path.exists() and unquote(url.fragment) in anchors(path.resolve())
    return path.exists()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = [token.attrs.get("href") or token.attrs.get("src") for token in tokens_of(page)]
    assert [link for link in links if link and not leads_somewhere(page, link)] == []


def command_lines(page):
    """What follows `tokparity` where it starts a line of a code block, or a span of code."""
    blocks = fences(page, "", "sh", "console", "text", "yaml")
    lines = [line for block in blocks for line in block.content.replace("\\\n", "").split("\n")]
    lines += [token.content for token in tokens_of(page) if token.type == "code_inline"]
    start = re.compile(r"\s*(?:\$ |Reproduce: )?tokparity ([a-z-].*)")
    return [match[1] for match in map(start.match, lines) if match]


def unknown_words(line):
    """The commands and flags that the CLI lacks. A synopsis will do, so values are not judged."""
    words = shlex.shlex(re.sub(r"[\[\]]|\.\.\.| \| (?=--)", " ", line), posix=True)
    words.whitespace_split = True
    command, unknown = CLI, []
    for word in words:
        flags = {"--help"}.union(*(p.opts + p.secondary_opts for p in command.params))
        if word in ("|", ">", "&", "&&", "||", "--"):
            break
        if re.match("--?[a-z]", word):
            unknown += [word] * (word.partition("=")[0] not in flags)
        elif hasattr(command, "commands") and not word.isupper():
            if word not in command.commands:
                return [*unknown, word]
            command = command.commands[word]
    return unknown


@pytest.mark.parametrize("page", [page for page in PAGES if command_lines(page)])
def test_commands_and_flags_exist(page):
    assert {line: wrong for line in command_lines(page) if (wrong := unknown_words(line))} == {}


def test_the_checks_notice_mistakes():
    assert unknown_words("run [FILE]... --target T --tagret=T | grep --count x") == ["--tagret=T"]
    assert unknown_words("case promte ID") == ["promte"]
    assert unknown_words("lint FILE --seconds 1") == ["--seconds"]
    assert not leads_somewhere("docs/format.md", "format/models.md#bep")
    assert not leads_somewhere("docs/format.md", "decoders.md")


def test_the_example_of_known_differences_opens(tmp_path):
    (example,) = fences("docs/known-differences.md", "yaml")
    (tmp_path / "known.yaml").write_text(re.sub(r" +pins: .*\n", "", example.content), "utf-8")
    assert len(read_list(tmp_path / "known.yaml").entries) == 2


def test_every_special_scope_and_kind_of_change_is_documented():
    text = text_of("docs/known-differences.md")
    assert [name for name in (*waiver._SPECIAL, *REWRITES) if f"{name}`" not in text] == []


@pytest.mark.parametrize("part", COMPONENTS)
def test_every_component_and_option_is_specified(part):
    page, section = SPECIFIED_IN[part]
    by_name = {name: text for title, text in sections(page) for name in title.split(", ")}
    missing = []
    for type_, options in COMPONENTS[part].items():
        text = by_name[type_ or section]
        for option, listed in options.items():
            names = [value for value in listed.values if isinstance(value, str)]
            if f"\n| `{option}` |" not in text or not all(name in text_of(page) for name in names):
                missing.append((type_, option))
    assert missing == []
