"""Pages in Chromium, used as a reader would."""

from contextlib import contextmanager

from playwright.sync_api import expect

from helpers import ROOT, build

HARBOUR = ROOT / "tests" / "harbour"
PHONE = {"width": 360, "height": 740}

expect.set_options(timeout=60_000)


def edition(game, out):
    return (build(game, out, "--only", "web") / "index.html").as_uri()


@contextmanager
def opened(browser, address, viewport=PHONE, **options):
    """A page that must raise no error, and ask for nothing from elsewhere."""
    errors, asked = [], []
    with browser.new_context(viewport=viewport, **options) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(address)
        yield page
    assert not errors
    assert all(url.startswith((address.partition("#")[0], "data:", "blob:")) for url in asked)


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def enter(field, value):
    field.fill(str(value))
    field.blur()


def play(screen, move, *faces):
    """Opens a move and plays it. With faces, the player must be rolling their own dice."""
    open_move(screen, move)
    screen.locator("#play-view").get_by_role("button", name=f"Play {move}").click()
    show_faces(screen, *faces)


def open_move(screen, move):
    press(screen, "Moves")
    opener = screen.locator("#play-view").get_by_role("button", name=move, exact=True)
    if opener.get_attribute("aria-expanded") == "false":
        opener.click()


def show_faces(screen, *faces):
    for count, face in enumerate(faces):
        if count:
            so_far = ", ".join(map(str, faces[:count]))
            expect(screen.locator("#tray")).to_contain_text(f"So far: {so_far}")
        press(screen.locator("#tray"), str(face))


def own_dice(screen):
    press(screen, "Moves")
    screen.get_by_label("I roll my own dice").check()
