"""What axe finds wrong with a page, on each kind of screen."""

from axe_playwright_python.sync_playwright import Axe

LOOKS = {
    "light phone": {},
    "dark desktop": {"color_scheme": "dark", "viewport": {"width": 1280, "height": 800}},
}


def serious_findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in violations
        if each["impact"] in ("serious", "critical")
    ]


def our_findings(page):
    """The sample site has the theme's own faint footer."""
    return [each for each in serious_findings(page) if "md-copyright" not in each[1]]


def settled(page):
    page.wait_for_function(
        """[...document.querySelectorAll("*")]
           .every((each) => !each.localName.startsWith("pr-") || "ready" in each.dataset)"""
    )
    return page
