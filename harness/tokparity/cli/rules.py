"""`tokparity rules`."""

from typing import Annotated

from typer import Argument, Option

from tokparity.cli.run import ProfileName


def rules(
    names: Annotated[
        list[str] | None,
        Argument(metavar="RULE", help="A rule's id, or a section.", show_default=False),
    ] = None,
    profile: Annotated[
        ProfileName, Option(help="published: only the rules that published models use.")
    ] = ProfileName.ALL,
) -> None:
    """List the sections of the specification, or print rules with the models that use them."""
    from tokparity.cases.units import bundled_rules
    from tokparity.reports.rules_as_text import describe_rules, list_sections
    from tokparity.spec.rules import select

    chosen = select(names or ())
    facts = {
        id_: facts
        for id_, facts in bundled_rules().items()
        if (id_ in chosen or not chosen) and (facts.published or profile == ProfileName.ALL)
    }
    print(describe_rules(facts) if chosen else list_sections(facts))
