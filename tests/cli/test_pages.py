"""The pages of `gallery` and `diff`, opened from the disk in Chromium."""

import io
import json
import shutil

import pytest
from PIL import Image
from play_rig import BLUE, GREEN, RED, YELLOW, save_texture, wait_for, write_sheet
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

ALARM = (255, 61, 129)
MARKUP = '</script><!--<img src=x onerror="document.title=1">&amp;'

# The page's clock is set by hand, so that no test depends on the machine's speed.
PIXEL = """const [canvas, seconds, x, y] = arguments;
Object.assign(clock, {paused: true, seconds});
return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];"""


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1100):
        metrics = {"width": width, "height": 700, "deviceScaleFactor": 1, "mobile": width < 600}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.get(path.as_uri())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        wait_for(lambda: bool(self.all(selector)))
        return self.all(selector)[0]

    def texts(self, selector):
        return [element.text for element in self.all(selector) if element.is_displayed()]

    def keys(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def colour(self, selector, seconds):
        """From a screenshot, since a page may not read pictures that come from the disk."""
        self.run("Object.assign(clock, {paused: true, seconds: arguments[0]})", seconds)
        picture = Image.open(io.BytesIO(self.one(selector).screenshot_as_png)).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height // 2))

    def pixel(self, canvas, seconds=0, at=(4, 4)):
        return tuple(self.run(PIXEL, canvas, seconds, *at))


@pytest.fixture(scope="module")
def driver():
    options = webdriver.ChromeOptions()
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu",
                 "--disable-background-networking"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as chromium:
        yield chromium


@pytest.fixture
def page(driver):
    yield Page(driver)
    assert driver.get_log("browser") == []


@pytest.fixture
def game(kineo):
    for folder, stem in (("game/heroes", "knight"), ("game/foes", "ogre")):
        (kineo.folder / folder).mkdir(parents=True)
        write_sheet(kineo.folder / folder, stem)
    return kineo.folder / "game"


def gallery(kineo, *arguments, status=0):
    kineo("gallery", "game", "-o", "site", *arguments, status=status)
    return kineo.folder / "site/index.html"


def test_each_animation_plays_with_its_facts(kineo, game, page):
    page.open(gallery(kineo))
    facts = "3 frames · 0.3 s · 8×8"
    assert page.texts(".card") == [f"idle\nogre.json\n{facts}", f"idle\nknight.json\n{facts}"]
    assert page.driver.title == "game"
    before = page.run("return clock.seconds")
    wait_for(lambda: page.run("return clock.seconds") > before)
    for seconds, colour in ((0.05, RED), (0.15, GREEN), (0.25, BLUE), (0.35, RED)):
        wait_for(lambda: page.colour("canvas", seconds), colour)


def test_the_keyboard_searches_opens_and_steps(kineo, game, page):
    page.open(gallery(kineo))
    page.keys("/", "IDLE_2 heroes")
    assert page.texts(".card .file") == ["knight.json"]
    wait_for(lambda: page.colour("canvas", 0), RED)
    page.keys(Keys.ENTER, Keys.ENTER)
    assert page.texts("dialog .file") == ["heroes/knight.json"]
    page.keys(Keys.ARROW_LEFT)
    wait_for(lambda: page.texts("dialog .facts"), ["3/3 · 100 ms idle_3.png"])
    wait_for(lambda: page.colour("dialog canvas", 0), BLUE)
    page.keys(Keys.ESCAPE)
    wait_for(lambda: page.all("dialog"), [])


def test_stills_wait_to_be_asked_for(kineo, game, page):
    page.open(gallery(kineo))
    assert page.texts("#stills-choice") == ["2 stills"]
    page.one("#stills").click()
    assert len(page.all(".card")) == 4
    page.one("#stills").click()
    page.one("#search").send_keys("walk")
    assert page.texts(".card .facts") == ["8×8", "8×8"]
    wait_for(lambda: page.colour("canvas", 0), YELLOW)
    page.keys("zzz")
    assert page.texts(".empty") == ["Nothing matches."]


def test_zoom_and_background(kineo, game, page):
    page.open(gallery(kineo))
    before = page.one(".card").size["width"]
    page.one("#zoom").send_keys(Keys.END)
    assert page.one(".card").size["width"] > 2 * before
    page.one("[value=light]").click()
    assert page.one(".picture").value_of_css_property("background-color").startswith("rgba(243,")


def test_a_phone_loads_only_the_pictures_near_its_screen(kineo, game, page):
    for number in range(150):
        shutil.copy(game / "foes/ogre.json", game / f"foes/ogre{number}.json")
    page.open(gallery(kineo), width=360)
    page.one("canvas")
    assert page.run("return document.documentElement.scrollWidth") == 360
    assert len(page.all("canvas")) < 20
    wait_for(lambda: page.run("scrollTo(0, 1e6)") or len(page.all(".card")), 152)
    wait_for(lambda: page.run("scrollTo(0, 1e6)") or bool(page.all(".card:last-child canvas")))
    assert not page.all(".card:first-child canvas")


def test_a_broken_file_is_one_row_and_names_stay_text(kineo, game, page):
    (game / "cut.plist").write_text("<plist><dict><key>frames</key>")
    sheet = json.loads((game / "foes/ogre.json").read_text())
    sheet["animations"] = {MARKUP: ["idle_1.png", "idle_2.png"]}
    (game / "foes/ogre.json").write_text(json.dumps(sheet))
    page.open(gallery(kineo, "--title", MARKUP, status=1))
    assert page.texts(".fault b") == ["game/cut.plist"]
    assert page.texts(".card .name") == [MARKUP, "idle"]
    assert page.driver.title == MARKUP
    assert not page.all("img")


def test_a_scene_plays(kineo, root, page):
    kineo("gallery", root / "data/scenes/meadow.json", "-o", "site")
    page.open(kineo.folder / "site/index.html")
    assert page.texts(".card .name") == ["meadow"]
    assert page.run("return data.items[0].preview.steps.length") > 30


def test_threads_change_no_byte_and_the_depfile_names_the_inputs(kineo, game):
    def files(*arguments):
        site = gallery(kineo, *arguments).parent
        return {path: path.read_bytes() for path in site.rglob("*.*")}

    assert files("-j", 1) == files("-j", 4, "--depfile", "site.d")
    rule = (kineo.folder / "site.d").read_text()
    assert rule.startswith("site:") and "game/foes/ogre.png" in rule


@pytest.mark.parametrize("only_pictures", [False, True])
def test_a_gallery_inside_the_project_is_no_part_of_the_next(kineo, game, only_pictures):
    for sheet in list(game.rglob("*.json")) * only_pictures:
        sheet.unlink()

    def written():
        kineo("gallery", "game", "--title", "x", "-o", "game/site")
        return sorted(path.name for path in (game / "site").rglob("*.png"))

    assert written() == written()


@pytest.mark.parametrize("out, message", [
    ([], "needs a folder"),
    (["-o", "page.html"], "give -o a folder"),
    (["-o", "game/foes/ogre.json"], "cannot write 'game/foes/ogre.json/"),
])
def test_a_bad_place_is_refused(kineo, game, out, message):
    assert message in kineo("gallery", "game", *out, status=2).stderr


def changes(kineo, game, repaint=(RED, GREEN, BLUE, YELLOW), order="123", status=1):
    def animate(folder, numbers):
        sheet = json.loads((folder / "foes/ogre.json").read_text())
        sheet["animations"] = {MARKUP: [f"idle_{number}.png" for number in numbers]}
        (folder / "foes/ogre.json").write_text(json.dumps(sheet))

    shutil.copytree(game, kineo.folder / "new")
    animate(game, "123")
    animate(kineo.folder / "new", order)
    save_texture(kineo.folder / "new/foes/ogre.png", repaint)
    kineo("diff", "game", "new", "-o", "changes.html", status=status)
    return kineo.folder / "changes.html"


def canvases(page):
    wait_for(lambda: len(page.all(".change canvas")), 3)
    return page.all(".change canvas")


def test_a_repainted_frame_is_old_new_and_the_difference(kineo, game, page):
    page.open(changes(kineo, game, repaint=(RED, GREEN, BLUE, GREEN)))
    assert page.one("main .changes > :first-child").text.startswith("1 change\nrepainted")
    for canvas, colour in zip(canvases(page), (YELLOW, GREEN, ALARM)):
        wait_for(lambda: page.pixel(canvas), (*colour, 255))


def test_a_changed_animation_plays_side_by_side(kineo, game, page):
    page.open(changes(kineo, game, order="132"), width=360)
    assert page.texts("h3") == [f"changedanimation {MARKUP}"]
    old, new, difference = canvases(page)
    for canvas, colour in ((old, GREEN), (new, BLUE), (difference, ALARM)):
        wait_for(lambda: page.pixel(canvas, 0.15), (*colour, 255))
    wait_for(lambda: page.pixel(difference, 0.05)[3], 64)
    assert page.run("return document.documentElement.scrollWidth") == 360


def test_no_difference_is_a_page_too(kineo, game, page):
    page.open(changes(kineo, game, status=0))
    assert page.texts("h2") == ["No difference"]
