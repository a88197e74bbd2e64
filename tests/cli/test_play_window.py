"""The real window, under Xvfb, worked with xdotool."""

import json
import os
import plistlib
import signal
import subprocess

import pytest
from PIL import Image
from play_rig import (BLUE, GREEN, PATIENCE_SECONDS, RED, YELLOW, Display, save_texture, wait_for,
                      write_duel, write_sheet)

# No frame passes unless a test steps to it.
STILL = ("--delay", 1000)


def environment_for(kineo, display, **more):
    """Without OpenGL, which is slow to emulate, and without the desktop's bus, where SDL leaks."""
    known = kineo.folder / "leaks.txt"
    known.write_text("leak:libdbus-1\n")
    leaks = f"{os.environ.get('LSAN_OPTIONS', '')}:print_suppressions=0:suppressions={known}"
    return {**kineo.environment, **display.variables, **more, "LSAN_OPTIONS": leaks,
            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


class Window:
    def __init__(self, kineo, display, arguments, stdin, variables):
        self.display = display
        self.errors = kineo.folder / "stderr.txt"
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                [kineo.binary, *map(str, arguments)], cwd=kineo.folder, stderr=errors,
                stdin=stdin, env=environment_for(kineo, display, **variables),
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))  # as after `&`

    def find(self):
        search = ("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", "kineo")
        wait_for(lambda: self.process.poll() is not None or bool(self.display.xdotool(*search)))
        assert self.process.poll() is None, self.errors.read_text()
        wait_for(lambda: self.picture_at(self.display.xdotool(*search).strip()))
        self.display.xdotool("windowfocus", "--sync", self.id)

    def picture_at(self, window):
        self.id = window
        lines = self.display.xdotool("getwindowgeometry", "--shell", window).split()
        place = dict(line.split("=") for line in lines)
        self.box = [int(place.get(key, 0)) for key in ("X", "Y", "WIDTH", "HEIGHT")]
        return bool(place) and self.picture().getbbox() is not None

    def picture(self):
        return self.display.picture(*self.box)

    def area(self, colour):
        """The box round all pixels of that colour, or None."""
        table = [255 * (value == part) for part in colour for value in range(256)]
        like = self.picture().point(table)
        return like.convert("L").point(lambda value: value // 255).getbbox()

    def size(self, colour):
        area = self.area(colour)
        return area and (area[2] - area[0], area[3] - area[1])

    def shows(self, *colours):
        def seen():
            present = {colour for _, colour in self.picture().getcolors(1 << 16)}
            return present & {RED, GREEN, BLUE, YELLOW}

        wait_for(seen, set(colours))

    def is_titled(self, title):
        wait_for(lambda: self.display.xdotool("getwindowname", self.id).strip(), title)

    def keys(self, *keys):
        self.display.xdotool("key", *keys)

    def mouse(self, x, y, *then):
        self.display.xdotool("mousemove", self.box[0] + x, self.box[1] + y, *then)

    def click_on(self, colour, button=1):
        left, top, right, bottom = self.area(colour)
        self.mouse((left + right) // 2, (top + bottom) // 2, "click", button)

    def leaves(self, status=0):
        assert self.process.wait(PATIENCE_SECONDS) == status, self.errors.read_text()
        return self.errors.read_text()

    def quit(self, status=0):
        self.keys("q")
        return self.leaves(status)


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    with Display(tmp_path_factory.mktemp("x")) as server:
        yield server


@pytest.fixture
def play(kineo, display):
    windows = []

    def start(*arguments, on=display, stdin=subprocess.DEVNULL, **variables):
        windows.append(Window(kineo, on, arguments, stdin, variables))
        windows[-1].find()
        return windows[-1]

    write_sheet(kineo.folder)
    yield start
    for window in windows:
        window.process.kill()
        window.process.wait()


@pytest.mark.parametrize("driver", ["x11", "offscreen"])
def test_without_a_display_it_says_so_and_keeps_an_old_recording(kineo, display, driver):
    write_duel(kineo.folder)
    (kineo.folder / "take.jsonl").write_text("precious")
    done = kineo("play", "duel.json", "--record", "take.jsonl", status=2,
                 env=environment_for(kineo, display, DISPLAY="", SDL_VIDEODRIVER=driver))
    assert "--terminal" in done.stderr and "render" in done.stderr
    assert (kineo.folder / "take.jsonl").read_text() == "precious"


def test_without_a_desktop_its_message_is_the_only_one(kineo):
    write_sheet(kineo.folder)
    kineo.environment.pop("XDG_RUNTIME_DIR", None)
    assert kineo("hero.json", status=2).stderr.startswith("kineo: error: there is no display")


def test_a_bare_file_plays_by_itself(play):
    window = play("hero.json", "--delay", 0.25)
    window.is_titled("idle - hero.json - kineo")
    for colour in (BLUE, RED, GREEN):
        window.shows(colour)
    window.keys("Escape")
    assert window.leaves() == ""


def test_named_pictures_go_by_the_name_of_their_folder(play, kineo):
    for number in 1, 2:
        Image.new("RGB", (8, 8), RED).save(kineo.folder / f"run{number}.png")
    window = play("run1.png", "run2.png", *STILL)
    window.is_titled(f"run - {kineo.folder.name} - kineo")
    window.keys("s")
    wait_for((kineo.folder / f"{kineo.folder.name}-run-0000.png").exists)
    assert window.quit() == ""


def test_keys_step_and_choose_and_save(play, kineo):
    write_sheet(kineo.folder, "foe", [BLUE] * 4)
    window = play("play", "hero.json", "foe.json", *STILL)
    window.shows(RED)
    window.keys("Right")
    window.shows(GREEN)
    window.is_titled("idle - hero.json (paused) - kineo")
    window.keys("s", "Home")
    window.shows(RED)
    window.keys("Down", "space")
    window.shows(YELLOW)
    window.keys("Next")
    window.is_titled("idle - foe.json - kineo")
    window.quit()
    saved = Image.open(kineo.folder / "hero-idle-0001.png").convert("RGB")
    assert saved.getcolors() == [(64, GREEN)]


def test_zoom_pan_and_size(play, display):
    window = play("hero.json", *STILL)
    wait_for(lambda: window.size(RED), (256, 256))
    window.keys("minus", "minus", "plus")
    wait_for(lambda: window.size(RED), (192, 192))
    window.click_on(RED, button=5)
    wait_for(lambda: window.size(RED), (128, 128))
    left = window.area(RED)[0]
    window.mouse(400, 300, "mousedown", 1)
    window.mouse(464, 300, "mouseup", 1)
    wait_for(lambda: (window.area(RED) or [0])[0], left + 64)
    window.keys("0")
    display.xdotool("windowsize", window.id, 500, 304)
    wait_for(lambda: window.size(RED), (160, 160))
    window.quit()


def test_the_timeline_the_grid_and_the_atlas_take_clicks(play):
    window = play("hero.json", *STILL)
    window.mouse(700, 555, "click", 1)
    window.shows(BLUE)
    window.keys("g")
    window.shows(BLUE, YELLOW)
    window.click_on(YELLOW)
    window.is_titled("walk_1 - hero.json - kineo")
    window.keys("a")
    window.shows(RED, GREEN, BLUE, YELLOW)
    window.click_on(GREEN)
    window.shows(GREEN)
    window.is_titled("idle - hero.json (paused) - kineo")
    window.quit()


def test_saves_are_shown_and_a_broken_one_keeps_the_picture(play, kineo):
    window = play("hero.json", *STILL)
    window.keys("Right")
    window.shows(GREEN)
    save_texture(kineo.folder / "hero.png", (RED, YELLOW, RED, RED))
    window.shows(YELLOW)
    corner = window.picture().getpixel((20, 80))
    (kineo.folder / "hero.json").write_text('{"frames": {\n"idle_1.png": ')
    window.is_titled("idle - hero.json (paused) (error) - kineo")
    wait_for(lambda: window.picture().getpixel((20, 80)) != corner)
    window.shows(YELLOW)
    write_sheet(kineo.folder)
    window.shows(GREEN)
    window.is_titled("idle - hero.json (paused) - kineo")
    assert "hero.json:2:" in window.quit()


def test_a_dense_screen_gets_a_window_of_twice_the_pixels(play, tmp_path):
    (tmp_path / "resources").write_text("Xft.dpi: 192\n")
    with Display(tmp_path, (1800, 1400)) as dense:
        window = play("hero.json", on=dense, XENVIRONMENT=str(tmp_path / "resources"))
        assert window.box[2:] == [1600, 1200]
        window.quit()


def test_the_end_of_a_scene_or_of_the_loops_closes_it(kineo, display):
    write_sheet(kineo.folder)
    scene = {"kineo": 1, "nodes": [{"name": "n", "actions": [
        {"do": "sequence", "actions": [{"do": "delay", "duration": 0.1}, {"do": "end"}]}]}]}
    (kineo.folder / "scene.json").write_text(json.dumps(scene))
    kineo("scene.json", env=environment_for(kineo, display))
    kineo("scene.json", env=environment_for(kineo, display, SDL_VIDEODRIVER="dummy"))
    kineo("hero.json", "--loops", 1, "--speed", 4, env=environment_for(kineo, display))


def test_what_was_played_by_hand_renders_to_the_same_pictures(play, kineo):
    write_duel(kineo.folder)
    window = play("duel.json", "--record", "take.jsonl")
    window.shows(RED, YELLOW)
    start = window.area(RED)
    window.keys("space", "Home", *["Right"] * 5)  # so that the click comes after tick 3
    window.mouse(600, 200, "click", 1, "key", "space")
    wait_for(lambda: window.area(RED) not in (start, None))
    window.keys("space", "Home", "Right", "Right")  # what follows replaces that move
    wait_for(lambda: window.area(RED), start)
    window.mouse(start[0] + 100, start[1], "click", 1, "keydown", "shift")
    window.click_on(YELLOW)
    window.display.xdotool("key", "2", "keyup", "shift")
    window.keys(*["Right", "s"] * 3, "End", "s")
    wait_for(lambda: len(list(kineo.folder.glob("duel-*.png"))), 4)
    window.process.send_signal(signal.SIGINT)
    assert window.leaves() == ""

    lines = map(json.loads, (kineo.folder / "take.jsonl").read_text().splitlines())
    assert [(line["do"], line.get("queue"), line.get("targets")) for line in lines] == [
        ("move", None, None), ("attack", True, ["ogre"]), ("move", True, None)]
    pictures = set()
    for saved in kineo.folder.glob("duel-*.png"):
        tick = int(saved.stem[5:])
        kineo("render", "duel.json", "--commands", "take.jsonl", "--at-tick", tick, "-o", "t.png")
        rendered = Image.open(kineo.folder / "t.png").convert("RGBA").tobytes()
        assert rendered == Image.open(saved).convert("RGBA").tobytes()
        pictures.add(rendered)
    assert len(pictures) == 4


def test_a_live_pipe_drives_the_roles_and_never_blocks_the_window(play, kineo):
    write_duel(kineo.folder)
    reader, writer = os.pipe()
    window = play("duel.json", "--commands", "-", stdin=reader)
    os.write(writer, b'{"role": "nobody", "do": "idle"}\n{"role": "knight", ')
    window.keys("space")
    window.is_titled("scene - duel.json (paused) - kineo")
    window.keys("space")
    os.write(writer, b'"do": "attack"}\n')
    window.shows(BLUE, YELLOW)
    window.process.terminate()
    assert "<stdin>:1:" in window.leaves(1)
    os.close(reader)
    os.close(writer)


def test_commands_need_a_scene_with_roles(kineo):
    write_sheet(kineo.folder)
    assert "roles" in kineo("play", "hero.json", "--commands", "-", status=2).stderr


def test_an_animation_is_found_retimed_and_saved(kineo, play):
    (kineo.folder / "foes").mkdir()
    write_sheet(kineo.folder / "foes", "ogre", colours=[YELLOW] * 4)
    window = play(".")
    window.is_titled("idle - ogre.json - kineo")
    window.display.xdotool("type", "/idle hero")
    window.keys("Return", "space", "Home")
    window.shows(RED)
    window.display.xdotool("type", ">>")
    window.is_titled("idle - hero.json (paused) (not saved) - kineo")
    window.keys("q", "Escape", "ctrl+z", "ctrl+s")
    window.is_titled("idle - hero.json (paused) - kineo")
    window.quit()
    kineo("render", "hero-tuned.plist", "-o", "out", "--manifest", "out.json")
    saved = plistlib.loads((kineo.folder / "hero-tuned.plist").read_bytes())["animations"]["idle"]
    seconds = [frame["delayUnits"] * saved["delayPerUnit"] for frame in saved["frames"]]
    assert seconds == pytest.approx([0.125, 0.1, 0.1])


def test_the_grid_plays_every_file_and_a_broken_one_stops_none(kineo, play):
    write_sheet(kineo.folder, "ogre", colours=[BLUE] * 4)
    (kineo.folder / "cut.plist").write_text("<plist><dict><key>frames</key>")
    window = play(".", *STILL)
    window.keys("g")
    window.shows(RED, BLUE)
    window.keys("i")
    window.shows(RED, YELLOW, BLUE)
    assert "cut.plist" in window.quit(status=1)
