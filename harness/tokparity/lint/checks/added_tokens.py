"""Added tokens: the ids that they really get, and what the normalizer and decoder do to them."""

from collections.abc import Iterator

from tokparity.core.protocol import Request
from tokparity.core.words import show
from tokparity.lint.outline import BYTE_ALPHABET, Component, Outline, repeated
from tokparity.lint.problem import Example, Problem, problem
from tokparity.lint.runner import Runner, decode, encode

_RUNAWAY = "bad split|^timeout|^crash"


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    yield from _listing(outline, runner)
    yield from _ordinary_specials(outline, runner)
    if outline.format == "1.0":
        yield from _normal_forms(outline, runner)
        yield from _strip_clashes(outline, runner)
        yield from _byte_mapped(outline, runner)
    else:
        yield from _normalized_specials_in_2(outline, runner)


def _listing(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for token in outline.find("added_tokens"):
        content, written = token["content"], token["id"]
        if not content:
            yield problem("added-empty", token.at("content"), "The added token is empty.")
        elif written not in (None, real := outline.ids[content]):
            message = f"{show(content)} is written with the id {written}, but gets {real}."
            example = runner.run(Request("token_to_id", text=content))
            yield problem("added-id-ignored", token.at("id"), message, example)
    for tokens in repeated((token["content"], token) for token in outline.added):
        message = f"{show(tokens[0]['content'])} is also {tokens[0].path}."
        if len({token["special"] for token in tokens}) > 1:
            message += " 0.23.3 keeps it special if any entry is."
        yield problem("repeated-entry", tokens[-1].path, message)


def _ordinary_specials(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for token in outline.added:
        content = token["content"]
        is_ordinary = content.isdecimal() or (len(content) == 1 and content.isalnum())
        if token["special"] and is_ordinary:
            example = runner.run(decode([outline.ids[content]]))
            if not (example and example.outcome.value["text"]):
                message = f"{show(content)} is marked special."
                yield problem("special-is-text", token.at("special"), message, example)


def _normal_forms(outline: Outline, runner: Runner) -> Iterator[Problem]:
    if not outline.steps("normalizer"):
        return
    tokens = {token["content"]: token for token in outline.added if token["normalized"]}
    forms = runner.normal_forms(list(tokens))
    for content, form in forms.items():
        token = tokens[content]
        if not form:
            message = f"The normalizer turns {show(content)} into nothing."
            example = runner.failure(_RUNAWAY) or runner.run(encode("Hello"))
            yield problem("added-vanishes", token.at("normalized"), message, example)
        elif form != content and token["special"]:
            kept = runner.run(decode([outline.ids[content]]))
            yield _special_normalized(token, form, _missed(outline, content, runner) or kept)
    for contents in repeated((form, content) for content, form in forms.items() if form):
        both = " and ".join(map(show, contents[:5]))
        message = f"The normalizer turns {both} into {show(forms[contents[0]])}."
        yield problem("added-same-form", tokens[contents[-1]].at("content"), message)


def _normalized_specials_in_2(outline: Outline, runner: Runner) -> Iterator[Problem]:
    """1.0 cannot be asked to normalize, but it names an added token by its normal form."""
    for token in outline.added if outline.steps("normalizer") else ():
        if token["special"] and token["normalized"]:
            content = token["content"]
            form = runner.ask(Request("id_to_token", ids=(outline.ids[content],))).value.get(
                "token"
            )
            if form and form != content and (example := _missed(outline, content, runner)):
                yield _special_normalized(token, form, example)


def _special_normalized(token: Component, form: str, example: Example | None) -> Problem:
    message = f"The normalizer turns the special token {show(token['content'])} into {show(form)}."
    return problem("special-normalized", token.at("normalized"), message, example)


def _missed(outline: Outline, content: str, runner: Runner) -> Example | None:
    """The token after a word, if it is not found there."""
    id_ = outline.ids[content]
    count = (runner.ids(encode(outline.word)) or []).count(id_)  # a template may add it
    return runner.first(
        [encode(outline.word + content)],
        lambda _, got: got.kind == "value" and got.value["ids"].count(id_) == count,
    )


def _strip_clashes(outline: Outline, runner: Runner) -> Iterator[Problem]:
    blanks = [token for token in outline.added if token["content"][0].isspace()]
    for token in (token for token in outline.added if token["rstrip"]):
        # Normalized tokens are sought in a pass of their own, so only like meets like.
        rivals = [blank for blank in blanks if blank["normalized"] == token["normalized"]]
        if rivals:
            yield _strip_clash(token, max(rivals, key=lambda blank: blank["lstrip"]), runner)


def _strip_clash(token: Component, blank: Component, runner: Runner) -> Problem:
    request = encode(token["content"] + blank["content"] * 2)
    message = (
        f"{show(token['content'])} strips the whitespace after it, "
        f"and {show(blank['content'])} is an added token too."
    )
    example = runner.first([request], lambda *_: True)
    return problem("added-strip-clash", token.at("rstrip"), message, example)


def _byte_mapped(outline: Outline, runner: Runner) -> Iterator[Problem]:
    if not outline.find("decoder", "ByteLevel"):
        return
    for token in outline.added:
        content = token["content"]
        if not content.isascii() and BYTE_ALPHABET.issuperset(content):
            request = Request("decode", ids=(outline.ids[content],), skip_special_tokens=False)
            message = f"Every character of {show(content)} also stands for a byte."
            yield problem("added-byte-mapped", token.at("content"), message, runner.run(request))
