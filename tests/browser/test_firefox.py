"""Run by `make test-firefox`, which needs firefox and geckodriver on the PATH."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.browser.steps import RUNTIME_KEPT, YOUR_MOVE


@pytest.fixture
def firefox():
    driver = shutil.which("geckodriver")
    assert driver, "Install Firefox and geckodriver."
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@pytest.mark.firefox
def test_a_round_is_played_in_firefox_and_resumed_offline(firefox, site):
    def find(selector, within=firefox):
        return within.find_elements(By.CSS_SELECTOR, selector)

    def phase():
        return (
            WebDriverWait(firefox, 90, 0.05)
            .until(lambda _: find(YOUR_MOVE))[0]
            .get_attribute("data-phase")
        )

    firefox.get(site.url + "play/")
    phase()
    find("[data-do=settings]")[0].click()
    Select(find("[name=pace]")[0]).select_by_value("instant")
    find("[data-dialog=settings] [data-do=close]")[0].click()
    while phase() == "turn":
        need = len(find("[data-part=felt] .pr-pile .pr-card")) or 1
        lit = (find("input", group) for group in find(".pr-hand .pr-set:not(:has([data-dim]))"))
        cards = next((group[:need] for group in lit if len(group) >= need), [])
        for card in cards:
            card.send_keys(" ")
        find("[data-do=main]" if cards else "[data-do=side]")[0].click()
    assert len(find(".pr-standing")) == 4

    WebDriverWait(firefox, 90).until(lambda _: firefox.execute_script(f"return ({RUNTIME_KEPT})()"))
    site.down = True
    firefox.get(site.url + "play/")  # WebDriver's refresh is a forced one, which skips the cache.
    assert phase() == "over"
