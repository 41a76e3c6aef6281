"""The static site, as `make site` builds it, under a sub-path of a plain file server."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from threading import Event, Thread

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices
from pizzabattle.app.app import App
from pizzabattle.app.dashboard.dashboard import Dashboard
from pizzabattle.cardsets.box import write_template
from pizzabattle.registry import find_game
from pizzabattle.study.links import position_of, study_link
from tests.browser.test_play import play_to_the_end, saved

ROOT = Path(__file__).parents[2]
GAME = find_game("pizzabattle")
PATH = "a class/pizza"
QUESTION = "what happens when defending ties?"


def click(page, key):
    page.locator(f'[data-act="{key}"]:visible').first.click()


def build(output, *options):
    command = [sys.executable, "-m", "website", "--output", output, *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Building the site needs Node.js and npm.")
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


class Host:
    """Serves a copy of the site. `held` names the files that must wait for `release`."""

    def __init__(self, root):
        self.folder, self.asked, self.held, self.release = root / PATH, [], None, Event()
        self.types = dict(SimpleHTTPRequestHandler.extensions_map)
        host = self

        class Files(SimpleHTTPRequestHandler):
            extensions_map = self.types

            def do_GET(self):
                host.asked.append(self.path)
                if host.held and host.held in self.path:
                    host.release.wait(120)
                super().do_GET()

            def end_headers(self):
                if not self.path.endswith("/pizza"):  # Only the site's own cache may keep a file.
                    self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=root))
        self.url = f"http://127.0.0.1:{self.server.server_port}/{PATH.replace(' ', '%20')}/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        self.release.set()
        self.server.shutdown()
        self.server.server_close()

    def file(self, name):
        (found,) = self.folder.glob(f"files/*-{name}.bin")
        return found


@pytest.fixture
def host(built, page, tmp_path):
    page.set_default_timeout(90_000)
    expect.set_options(timeout=90_000)
    shutil.copytree(built, tmp_path / "www" / PATH)
    logged = []
    page.context.on("console", lambda message: logged.append(message.text))
    yield (host := Host(tmp_path / "www"))
    host.stop()
    expect.set_options(timeout=30_000)
    assert not any("Traceback" in line for line in logged), "\n".join(logged)


def installed(*messages):
    """The installed product's reply, once its work is done. A message is a key, or a key and values."""
    screen = Dashboard(Slices(1))
    app = App(screen.study, screen.shell, screen)
    for message in messages:
        key, values = (message, {}) if isinstance(message, str) else message
        reply = app.receive({"key": key, "values": values})
        assert reply, key
        reply = app.work(300)._replace(effects=reply.effects)
    return reply


def text_in(page, html, selector):
    parse = "([html, at]) => new DOMParser().parseFromString(html, 'text/html').querySelector(at).textContent"
    return page.evaluate(parse, [html, selector])


def close_dialog(page):
    """Closing steps back in the history, which would undo a `goto` made meanwhile."""
    page.keyboard.press("Escape")
    page.wait_for_function("history.state?.pizzabattle !== 'cover'")


@contextmanager
def downloading(page):
    got = io.BytesIO()
    with page.expect_download() as download:
        yield got
    got.write(download.value.path().read_bytes())


def test_a_lesson_and_a_game_and_then_the_server_goes(page, host):
    page.goto(f"{host.url}#v1/lesson/goal")
    for key in ("pick 0", "play add mozzarella", "play advance"):
        click(page, key)
    page.wait_for_selector(".coach-verdict.right")
    click(page, "lesson on")
    page.wait_for_selector('.coach progress[aria-label^="Step 2 of"]')
    click(page, "lesson on")
    page.wait_for_selector(".lesson-end")
    click(page, "go play")
    click(page, "players")
    page.select_option("[name=speed]", "fast")
    page.get_by_role("button", name="Keep").click()
    for key in ("go home", "more", "first-game"):
        click(page, key)
    play_to_the_end(page, Random(4))
    game = saved(page)
    assert not game.to_move

    page.wait_for_selector("html[data-offline-ready]")
    host.stop()
    page.reload()
    page.wait_for_selector(".result")
    assert saved(page).state == game.state
    click(page, "review")
    page.wait_for_selector(".ledger")
    expect(page.locator(".job")).to_have_count(0)
    expect(page.locator(".side")).to_contain_text("%")
    click(page, "go learn")
    page.goto(f"{host.url}#/learn")
    expect(page.locator(".course-map .done")).to_have_count(1)
    assert all(f"{path}/".startswith("/a%20class/pizza/") for path in host.asked)


def test_advice_and_the_lab_give_the_figures_of_the_installed_product(page, host):
    page.goto(f"{host.url}#/analyse")
    position = page.locator(".door.hard").first.get_attribute("data-act")
    asking = [position]
    click(page, position)
    for name in ("What if", "Side by side"):
        button = page.get_by_role("button", name=re.compile(f"^{name}")).last
        asking.append(button.get_attribute("data-act"))
        button.click()
    wanted = text_in(page, installed(("hello", {"hash": "/analyse"}), *asking).page, ".dialog")
    assert "The estimated win chance is" in wanted
    expect(page.locator(".dialog")).to_have_text(wanted)
    close_dialog(page)

    walked, ending = pb.new_game("glastonbury", seed=7), pb.new_game(seed=7)
    walked.play("move")  # It would play itself.
    ending.play_out()
    while ending.state.pairs[0].step != "actions":
        ending.back()
    pb.solve(ending)  # It is within the solver's reach.
    for study in (walked, pb.new_game(seed=7), ending):
        page.goto(f"{host.url}#{(link := study_link(position_of(study)))}")
        page.wait_for_selector("[data-page=play]")
        click(page, "go analyse")
        button = page.get_by_role("button", name="Best moves", exact=True).last
        button.click()
        asking = ("hello", {"hash": link}), "go analyse", button.get_attribute("data-act")
        wanted = text_in(page, installed(*asking).page, ".advice:has(.candidates)")
        expect(page.locator(".advice")).to_have_text(wanted)

    page.goto(f"{host.url}#/lab")
    button = page.get_by_role("button", name="Many games")
    asking = [("hello", {"hash": "/lab"}), button.get_attribute("data-act")]
    button.click()
    page.get_by_label("Games of each").fill("2000")
    page.get_by_role("button", name="Simulate").click()
    reply = installed(*asking, ("simulate", {"games": "2000", "seed": "0"}), "lab csv")
    expect(page.locator(".lab-results")).to_have_text(text_in(page, reply.page, ".lab-results"))
    with downloading(page) as table:
        click(page, "lab csv")
    assert [table.getvalue()] == [b64decode(each["base64"]) for each in reply.effects if "download" in each]


@pytest.mark.parametrize(("game", "players"), [("pizzabattle", 4), ("glastonbury", 2)])
def test_a_simulated_game_is_replayed_as_in_python(page, host, game, players):
    page.goto(f"{host.url}#/{game}/lab")
    page.get_by_role("button", name="Many games").click()
    page.get_by_role("group", name="Setting 1").locator("[name=players]").select_option(str(players))
    page.get_by_label("Games of each").fill("20")
    page.get_by_role("button", name="Simulate").click()
    page.get_by_role("button", name="Replay it").click()
    page.wait_for_selector('[data-page="analyse"] .board')
    with downloading(page) as file:
        click(page, "save")
    assert json.loads(file.getvalue())["moves"] == pb.simulate(1, game=game, players=players).replay(0).moves


def test_a_table_needs_no_numpy_and_a_hint_waits_for_it(page, host):
    host.held = "-numpy.bin"
    page.goto(f"{host.url}#{study_link(pb.new_game(seed=7))}")
    click(page, "hint")
    expect(page.locator("#news")).to_contain_text("Downloading")
    expect(page.locator("#news")).to_be_visible()
    host.release.set()
    expect(page.locator('[data-act="play hint"]')).to_be_visible()
    expect(page.locator("#news")).to_be_hidden()


def test_every_page_opens_and_so_do_the_libraries_that_come_later(page, host):
    page.goto(f"{host.url}#/rules")
    page.locator("[data-page=rules] input[type=search]").fill(QUESTION)
    found = installed(("hello", {"hash": "/rules"}), ("draft rulebook search", {"query": QUESTION})).page
    assert "answer" in text_in(page, found, "[data-page=rules]")
    expect(page.locator("[data-page=rules]")).to_have_text(text_in(page, found, "[data-page=rules]"))
    click(page, "go play")
    click(page, "share table")
    expect(page.locator("svg.qr")).to_be_visible()
    expect(page.locator("[name=link]")).to_have_value(re.compile(f"^{re.escape(host.url)}#v1/"))
    close_dialog(page)

    page.goto(f"{host.url}#/cards")
    tables = {
        "ingredienti.csv": "Ingrediente;Attacco;Ricerca;Copie;Base\r\nWürstel;2;3;9;no\r\nNoci;1;4;9;sì\r\n",
        "pizze.csv": "Pizza;Ingredienti\r\nCittà;Würstel, Noci\r\nCampagna;noci, würstel\r\n",
    }
    upload = page.locator('[data-file="open cards"]').set_input_files
    upload([{"name": name, "mimeType": "", "buffer": text.encode("cp1252")} for name, text in tables.items()])
    expect(page.locator(".cards-status")).to_contain_text("18 ingredient cards of 2 kinds")
    with downloading(page) as file:
        click(page, "download workbook")
    workbook = load_workbook(file)
    (row,) = (row for row in workbook.worksheets[0] if "Würstel" in (cell.value for cell in row))
    (copies,) = (cell for cell in row if cell.value == 9)
    copies.value = 11
    workbook.save(changed := io.BytesIO())
    upload({"name": "cards.xlsx", "mimeType": "", "buffer": changed.getvalue()})
    expect(page.locator(".cards-status")).to_contain_text("20 ingredient cards of 2 kinds")

    click(page, "language it")
    for game, title in (("", "PizzaBattle"), ("glastonbury/", "Glastonbury")):
        for name in ("learn", "practise", "homework", "play", "analyse", "editor", "teach", "rules"):
            page.goto(f"{host.url}#/{game}{name}")
            page.wait_for_selector(f'.frame[lang=it] [data-page="{name}"]')
            expect(page).to_have_title(re.compile(f"{title}$"))
            expect(page.locator(".notice")).to_have_count(0)


def test_a_new_build_replaces_the_old_whole_and_keeps_the_study(page, host, tmp_path):
    page.goto(f"{host.url}#{study_link(pb.new_game(seed=7))}")
    click(page, "pick 0")
    click(page, "play add mozzarella")
    game = saved(page)
    assert game.node.depth == 1
    page.wait_for_selector("html[data-offline-ready]")

    (course := tmp_path / "class 3b").mkdir()
    shutil.copy(GAME.syllabus.folder / "02-topping.json", course / "1-ours.json")
    (cards := tmp_path / "cards").mkdir()
    for file in write_template(GAME.box, cards):
        file.write_bytes(re.sub(rb"(?i)margherita", b"Reginella", file.read_bytes()))
    old = host.file("served")
    build(host.folder, "--course", course, "--cards", cards)
    new = host.file("served")
    content = new.read_bytes()

    whole = (index := host.folder / "index.html").read_bytes()
    index.write_bytes(whole.replace(b"modules/page.js", b"modules/not-yet-uploaded.js"))
    page.reload()
    expect(page.get_by_role("button", name="Open the version that is on this device")).to_be_visible()
    index.write_bytes(whole)

    new.write_bytes(content[:-1] + b"?")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    page.get_by_role("button", name="Open the version that is on this device").click()
    assert saved(page).state == game.state
    click(page, "go learn")
    page.wait_for_selector('[data-act="lesson open goal"]')

    new.write_bytes(content)
    host.asked.clear()
    page.reload()
    page.wait_for_selector("html[data-offline-ready]")
    assert [path.rpartition("/")[2] for path in host.asked if "/files/" in path] == [new.name]
    assert page.evaluate("async (path) => !(await caches.match(path))", f"files/{old.name}")
    host.stop()
    page.reload()
    page.wait_for_selector('[data-act="lesson open ours"]')
    assert saved(page).state == game.state
    page.goto(f"{host.url}#/cards")
    page.wait_for_function("document.querySelector('#app').innerHTML.includes('Reginella')")


def test_the_aid_and_real_progress_show_until_a_download_fails(page, host):
    host.held, size = "-python.bin", host.file("pizzabattle").stat().st_size
    page.add_init_script("localStorage.setItem('pizzabattle:language', 'it')")
    page.goto(f"{host.url}#/glastonbury")
    expect(page.locator(".aid h3:visible")).to_contain_text("Glastonbury")
    bar = page.get_by_role("progressbar")
    page.wait_for_function("([bar, size]) => bar.value > size", arg=[bar.element_handle(), size])
    assert bar.evaluate("bar => bar.value < bar.max / 2")
    host.file("python").unlink()
    host.release.set()
    expect(page.get_by_role("alert")).to_contain_text("Non è stato possibile scaricare")
    expect(page.get_by_role("button")).to_have_text("Riprova")
    expect(page.locator(".aid h3:visible")).to_have_count(1)


def test_a_script_that_is_missing_is_a_failed_download(page, host):
    next(host.folder.rglob("heartbeat.js")).unlink()
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded", timeout=60_000)


def test_scripts_whose_line_ends_the_host_changed_are_kept_all_the_same(page, host):
    for script in host.folder.rglob("*.js"):
        script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n"))
    page.goto(host.url)
    page.wait_for_selector("html[data-offline-ready]")
    host.stop()
    page.reload()
    page.wait_for_selector("html[data-offline-ready] [data-act=welcome]")


def test_a_file_that_the_host_altered_is_not_downloaded_for_ever(page, host):
    altered = host.file("numpy"), next(host.folder.rglob("heartbeat.js"))
    for file in altered:
        file.write_bytes(file.read_bytes() + b"// Served by us")
    page.clock.install()
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("its files arrive changed")
    page.wait_for_load_state("networkidle")
    host.asked.clear()
    page.clock.run_for(25_000)
    click(page, "go learn")
    page.wait_for_selector(".course-map")
    assert not [path for path in host.asked if path.endswith(tuple(file.name for file in altered))]


def test_scripts_of_the_wrong_type_are_blamed_on_the_host(page, host):
    host.types[".js"] = "text/plain"
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("sends scripts as another type")


def test_it_can_be_installed_asks_to_be_kept_and_opens_offline_without_the_slash(browser, host, tmp_path):
    # A profile on disk, and no routes: a private window installs nothing, and routes turn the cache off.
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=path
    ) as profile:
        page = profile.new_page()
        page.set_default_timeout(90_000)
        page.add_init_script("navigator.storage.persist = async () => { window.asked = true }")
        page.goto(host.url)
        click(page, "go learn")
        assert page.evaluate("window.asked")
        page.wait_for_selector("html[data-offline-ready]")
        assert not profile.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
        host.stop()
        page.goto("about:blank")
        page.goto(f"{host.url.removesuffix('/')}#/rules")
        page.wait_for_selector("[data-page=rules]")


def test_a_browser_that_cannot_run_it_is_told_and_downloads_nothing(page, host):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run")
    assert not [path for path in host.asked if path.endswith(".bin")]
    page.goto((host.folder / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("cannot start from a file")


def test_the_first_screen_needs_at_most_twelve_megabytes(built):
    page = (built / "index.html").read_text(encoding="utf-8")
    manifest = json.loads(re.search(r'id="manifest">(.*?)</script>', page)[1])
    assert len(page) + sum(part["size"] for part in manifest["first"] + manifest["scripts"]) < 12e6
    assert "numpy" in {part["name"] for part in manifest["later"]}
