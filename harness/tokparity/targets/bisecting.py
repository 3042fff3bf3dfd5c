"""Finding the release in which the answer to one question changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tokparity.core.compare import compare
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.protocol import Outcome, Request
from tokparity.core.visible import quoted


class Answer(NamedTuple):
    version: str
    outcome: Outcome


class Bisection(NamedTuple):
    """Without a change, `before` and `after` are the two ends."""

    before: Answer
    after: Answer
    has_changed: bool
    skipped: tuple[str, ...] = ()  # releases between the two, which gave no answer
    changes_again: bool = False


def between(releases: Sequence[str], first: str | None, last: str | None) -> Sequence[str]:
    for version in filter(None, (first, last)):
        if version not in releases:
            raise TokparityError(
                f"{quoted(version)} is not a release. The newest are {', '.join(releases[-20:])}."
            )
    start = releases.index(first) if first else 0
    end = releases.index(last) if last else len(releases) - 1
    if start >= end:
        raise TokparityError(
            f"there are no two releases from {releases[start]} to {releases[end]}. "
            "Give an older one to --from, or a newer one to --to."
        )
    return releases[start : end + 1]


def bisect(
    releases: Sequence[str],
    request: Request,
    ask: Callable[[str], Outcome],
    notify: Notify,
) -> Bisection:
    """A release that answers unlike the oldest, after one that answers like it.

    One that does not install or start, or does not support the question, is skipped.
    """

    def take(versions: list[str], index: int) -> Answer | None:
        version = versions.pop(index)
        try:
            outcome = ask(version)
        except UnavailableError as error:
            outcome = Outcome("unsupported", message=str(error))
        if outcome.kind != "unsupported":
            return Answer(version, outcome)
        notify(f"Skipping {version}: {outcome.message}")
        return None

    def is_alike(one: Answer, other: Answer) -> bool:
        if "value" in (one.outcome.kind, other.outcome.kind):
            return compare(request, one.outcome, other.outcome).verdict == "agreed"
        return one.outcome.kind == other.outcome.kind

    left = list(releases)
    oldest = newest = None
    while left and not oldest:
        oldest = take(left, 0)
    while left and not newest:
        newest = take(left, -1)
    if not (oldest and newest):
        raise TokparityError("fewer than two releases gave an answer, for the reasons above.")
    if is_alike(oldest, newest):
        return Bisection(oldest, newest, has_changed=False)
    before, after = oldest, newest
    while left:
        if answer := take(left, middle := len(left) // 2):
            if is_alike(oldest, answer):
                before, left = answer, left[middle:]
            else:
                after, left = answer, left[:middle]
    skipped = releases[releases.index(before.version) + 1 : releases.index(after.version)]
    return Bisection(before, after, True, tuple(skipped), not is_alike(after, newest))
