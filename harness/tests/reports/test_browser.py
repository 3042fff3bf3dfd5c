import shutil

import pytest

from tokparity.core.protocol import Outcome, Request
from tokparity.core.report import ModelAnswer
from tokparity.reports import page

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip(f"none of {', '.join(BROWSERS)} is on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report, and afterwards holds that it loaded nothing and nothing went wrong."""
    tab = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    events = []
    for event in ("console", "pageerror", "dialog"):
        tab.on(event, lambda what: events.append(what))
    tab.on("request", lambda request: request.is_navigation_request() or events.append(request))

    def go(report):
        (tmp_path / "report.html").write_text(page.render(report), "utf-8")
        tab.goto((tmp_path / "report.html").as_uri())
        return tab

    yield go
    tab.close()
    assert events == []


def test_filters_the_matrix_and_copying_work(visit, make):
    findings = [make.finding(f"common-{n}") for n in range(20)]
    findings.append(make.finding("rare", status="known", stage="model", component="BPE"))
    tab = visit(make.report(*findings))
    shown = tab.locator(".finding:visible")
    assert shown.count() < 21
    tab.click("#more")
    assert shown.count() == 21

    tab.select_option("[name=status]", "new")
    assert shown.count() == 20
    tab.fill("[name=words]", "COMMON-7")
    assert shown.count() == 1

    tab.click("tr:has-text('model:BPE') a.cell")
    assert shown.get_attribute("data-status") == "known"
    assert shown.locator(".actual .differs").inner_text().split() == ['"A"', "2"]
    shown.locator(".copy").first.click()
    assert tab.evaluate("navigator.clipboard.readText()") == "tokparity report script rare"


def test_findings_are_filtered_by_model(visit, make):
    names = ["my model.json", "my model.json 2"]
    findings = [make.finding(f"f{n}", seen_in={names[n > 0]: 1}) for n in range(3)]
    tab = visit(make.report(*findings, models=[ModelAnswer(name=n, target="tokie") for n in names]))
    tab.select_option("[name=model]", label=names[0])
    assert tab.locator(".finding:visible").count() == 1
    tab.click("#models a:has-text('2 findings')")
    assert tab.locator(".finding:visible").count() == 2


def test_a_variant_shows_its_own_input_and_answers(visit, make):
    request, actual = Request("encode", text="AA"), Outcome(value={"ids": [1, 1]})
    variant = make.finding("other", request=request, actual=actual, count=1)
    tab = visit(make.report(make.finding(variants=[variant]), make.finding("unrelated")))
    tab.fill("[name=words]", "script other")
    assert tab.locator(".finding:visible").count() == 1
    tab.click(".variant > summary")
    assert tab.inner_text(".variant .input") == 'encode("AA")'
    assert tab.inner_text(".variant .actual .differs").split() == ['"b"', "1"]


def test_hostile_text_is_only_text_and_the_page_fits_a_phone(visit, nasty_report):
    tab = visit(nasty_report)
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    text = tab.inner_text("#findings")
    for token in ("<script>", "a|b", r"\u0000", r"\u001b[31m", r"\u202eevil"):
        assert token in text
    assert "owned" not in tab.title()
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360

    def brightness(scheme):
        tab.emulate_media(color_scheme=scheme)
        color = tab.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(color.removeprefix("rgb(").split(",")[0])

    assert brightness("dark") < 50 < 200 < brightness("light")
