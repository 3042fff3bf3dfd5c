"""Which of the bundled cases a run asks, and what is known of their rules."""

from dataclasses import dataclass

from tokparity.cases.model import Case
from tokparity.core.batch import Subject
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
from tokparity.spec.rules import rules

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


@dataclass(frozen=True)
class Selection:
    profile: Profile = "all"
    rules: frozenset[str] = frozenset()  # none: all

    def has_rule(self, rule: str) -> bool:
        return not self.rules or rule in self.rules

    def has_case(self, subject: Subject, case: Case) -> bool:
        return self.profile == "all" or is_published_case(subject, case)


def is_published_case(subject: Subject, case: Case) -> bool:
    is_broken_file = case.op == "load" and case.expect == "refused"
    return not is_broken_file and is_published(subject.text) and is_published_call(case.request)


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
    using = {*facts.families, *families_using(uses)}
    names = [name for name in families() if name in using]
    return RuleFacts(text=rule.text, page=rule.page, published=True, families=names)
