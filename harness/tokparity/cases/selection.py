"""Which of the bundled cases a run asks, and what is known of their rules."""

from dataclasses import dataclass, replace

from msgspec.structs import replace as with_fields

from tokparity.cases.loader import LoadedGroup
from tokparity.cases.model import Case
from tokparity.core.batch import Subject
from tokparity.core.notices import Notify
from tokparity.core.report import RuleFacts
from tokparity.format.features import part_of
from tokparity.spec.published import (
    Profile,
    families,
    families_using,
    is_published,
    is_published_call,
    uses_of,
)
from tokparity.spec.rules import rules, section_of

# The part of a file that a page is about. The rest of a case's file only makes the rule show.
_PART_BY_PAGE = {
    "added-tokens.md": "added_tokens",
    "normalizers.md": "normalizer",
    "pre-tokenizers.md": "pre_tokenizer",
    "models.md": "model",
    "post-processing.md": "post_processor",
    "decoders.md": "decoder",
}
_OF_A_TOY_VOCABULARY = (".vocab=", ".unk_token=")
_ON_READING_A_FILE = ("load", "type")  # sections in which it counts what the model leaves out


@dataclass(frozen=True)
class Selection:
    profile: Profile = "all"
    rules: frozenset[str] = frozenset()  # none: all

    def of(self, group: LoadedGroup, notify: Notify) -> LoadedGroup:
        cases = [c for c in group.group.cases if not self.rules or group.rule(c) in self.rules]
        if cases and self.profile == "published":
            subject = None if group.needs_hub else group.subject(notify)
            cases = [case for case in cases if is_published_case(subject, case)]
        return replace(group, group=with_fields(group.group, cases=tuple(cases)))


def is_published_case(subject: Subject | None, case: Case) -> bool:
    """None stands for a file on the Hub, which is published, and is not fetched to learn that."""
    if case.op == "load" and case.expect == "refused":
        return False
    return is_published_call(case.request) and (subject is None or is_published(subject.text))


def with_case(facts: RuleFacts | None, id_: str, subject: Subject, case: Case) -> RuleFacts:
    """A rule is in the published profile if a case is, and has the families of all such cases."""
    rule = rules()[id_]
    facts = facts or RuleFacts(text=rule.text, page=rule.page)
    if not is_published_case(subject, case):
        return facts
    part = _PART_BY_PAGE.get(rule.page.rpartition("/")[2])
    uses = [
        use
        for use in uses_of(subject.text)
        if (part_of(use) == part if part else part_of(use) != "model")
        if not any(mark in use for mark in _OF_A_TOY_VOCABULARY)
    ]
    if section_of(id_) in _ON_READING_A_FILE:
        uses += (use for use in uses_of(subject.text) if use.endswith("=absent"))
    using = {*facts.families, *families_using(uses)}
    names = [name for name in families() if name in using]
    return RuleFacts(text=rule.text, page=rule.page, published=True, families=names)
