"""The page that `sandtable share` writes, used as a reader would."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SAMPLES = Path(__file__).parents[1] / "samples"
MARKUP = "</script><img src=x onerror=\"document.title='ran'\">"
STANDOFF = f"""name: {MARKUP}
size: [70, 40]
obstacles: [{{kind: low, rect: [20, 4, 1, 32]}}, {{kind: low, rect: [49, 4, 1, 32]}}]
archetypes: {{rifleman: {{health: 100000, weapons: [{{name: rifle, clips: 50}}, pistol]}}}}
squads:
  - {{name: <b>alpha, team: blue, at: [16, 20], facing: 0, members: [{{count: 6}}]}}
  - {{team: red, at: [54, 20], facing: 180, members: [{{count: 6}}]}}
"""


def sandtable(*arguments):
    return subprocess.run([os.environ["SANDTABLE"], *map(str, arguments)], capture_output=True, text=True)


class Page:
    def __init__(self, browser, path, address="", size=(1280, 720), phone=False):
        self.browser = browser
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": phone}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        browser.get("about:blank")
        browser.get(path.as_uri() + address)
        self.until(lambda: self.text("clock"))

    def __getitem__(self, name):
        return self.browser.find_element(By.ID, name)

    def text(self, name):
        return self[name].get_attribute("textContent")

    def until(self, holds):
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: holds())

    def addressed(self, pattern):
        self.until(lambda: re.search(pattern, self.browser.current_url))

    def keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def touch(self, *frames):
        """Each frame has a place for each finger."""
        for index, frame in enumerate([*frames, []]):
            kind = "touchStart" if index == 0 else "touchMove" if frame else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(frame)]
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def pixel(self, x, y):
        """Of a place on the standoff's map, while all of it is in view."""
        box = self["map"].rect
        zoom = 0.96 * min(box["width"] / 70, box["height"] / 40)
        return box["x"] + box["width"] / 2 + (x - 35) * zoom, box["y"] + box["height"] / 2 + (y - 20) * zoom


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    for flag in ("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as made:
        yield made
        assert [entry for entry in made.get_log("browser") if entry["level"] == "SEVERE"] == []


@pytest.fixture(scope="module")
def standoff(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "map.yaml").write_text(STANDOFF)
    assert sandtable("share", folder / "map.yaml", "-o", folder / "a.html", "--until", 120, "--note", MARKUP).stderr == ""
    return folder / "a.html"


def test_two_minutes_of_twelve_soldiers_are_small_and_need_no_network(standoff):
    assert standoff.stat().st_size < 2_000_000
    assert not re.search(r"https?:|src=|href=", standoff.read_text())


def test_names_and_notes_stay_text(browser, standoff):
    page = Page(browser, standoff)
    assert page.text("note") == page.text("title") == MARKUP
    assert "<b>alpha" in page.text("forces").lower()
    assert browser.title != "ran" and not browser.find_elements(By.CSS_SELECTOR, "img, b")


def test_a_link_shows_the_decision_that_explain_gives(browser, standoff):
    page = Page(browser, standoff, "#t=20&select=2")
    said = sandtable("explain", standoff.with_name("map.yaml"), "--agent", 2, "--at", 20).stdout
    assert page.text("clock") == "0:20.0"
    for row in ("Doing +(.*)", r"Confidence +(\w+)"):
        assert re.search(row, said)[1].lower() in page.text("inspector").lower()
    assert "Aim error" in page.text("inspector") and "Weapon fitness" in page.text("inspector")


def test_keys_play_step_zoom_and_select_and_the_address_follows(browser, standoff):
    page = Page(browser, standoff)
    page.keys("." * 4, ",", "s", "z", "1")
    page.addressed(r"#t=0.10&select=1&view=35.0,20.0,[\d.]+&layers=neutral")
    page.keys("+", "+", Keys.SPACE)
    page.until(lambda: page.text("clock") > "0:03")
    assert page["speed"].get_attribute("value") == "4"


def test_the_mouse_selects_pans_and_scrubs(browser, standoff):
    page = Page(browser, standoff)
    mouse = ActionChains(browser)
    mouse.w3c_actions.pointer_action.move_to_location(*map(round, page.pixel(54, 20))).click()
    mouse.perform()
    page.addressed(r"select=([7-9]|1[0-2])&")
    ActionChains(browser).drag_and_drop_by_offset(page["map"], -100, 0).perform()
    page.addressed(r"view=4\d\.\d,20.0")
    page["timeline"].click()
    page.addressed(r"t=[56]\d\.")


def test_on_a_phone_all_fits_and_fingers_select_and_zoom(browser, standoff):
    page = Page(browser, standoff, size=(390, 800), phone=True)
    assert browser.execute_script("return document.documentElement.scrollWidth") == 390
    assert page["map"].rect["height"] > 250
    page.touch([page.pixel(16, 20)])
    page.addressed(r"select=[1-6]&")
    x, y = page.pixel(35, 20)
    page.touch(*([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    page.addressed(r"view=[\d.]+,[\d.]+,3\d\.\d&")


@pytest.mark.parametrize("source", [SAMPLES / "capture_v1_fight.capture", SAMPLES / "replay_v1.replay", "townhouse"])
def test_a_capture_a_replay_and_a_building_play_to_their_ends(browser, tmp_path, source):
    assert sandtable("share", source, "-o", tmp_path / "b.html").returncode == 0
    page = Page(browser, tmp_path / "b.html", "#select=1")
    assert page["storey"].is_displayed() == (source == "townhouse")
    page.keys("++++", Keys.SPACE)
    page.until(lambda: page.text("clock") != "0:00.0" and page.text("play") == "Play")


def test_a_fight_too_large_says_how_to_cut_it(tmp_path):
    refused = sandtable("share", "battle", "-o", tmp_path / "c.html", "--until", 900)
    assert refused.returncode == 2 and "--from 0 --until" in refused.stderr and not (tmp_path / "c.html").exists()
