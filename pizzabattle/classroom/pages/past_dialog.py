"""The teacher's list of past rooms."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import localtime, strftime

from markupsafe import Markup

from pizzabattle.app.shell import Shell
from pizzabattle.classroom.games.tournament import Tournament
from pizzabattle.classroom.kept_rooms import DELETED_DAYS, PastRoom, delete, past_rooms, restore, rooms_folder
from pizzabattle.classroom.results import Results
from pizzabattle.classroom.room import Room, TeachersRoom
from pizzabattle.i18n.text import catalogue, phrase
from pizzabattle.render.canvas import Canvas
from pizzabattle.render.markup import el, glyph, join


def show_past_rooms(shell: Shell, own: Room) -> None:
    rooms = [room for room in past_rooms() if room.pupils and room.folder != own.folder]

    def change(act: Callable[[PastRoom], None], room: PastRoom) -> None:
        act(room)
        show_past_rooms(shell, own)

    def download(past: PastRoom) -> None:
        t = catalogue(shell.language)
        name = f"{t('room-file')}-{strftime('%Y-%m-%d-%H%M', localtime(past.opened))}"
        with closing(Room(past.folder)) as room:
            results = Results(TeachersRoom(room)).rows(t)
            shell.download_workbook(name, {t("room-results"): results, **Tournament(room).sheets(t)})

    def row(canvas: Canvas, room: PastRoom) -> Markup:
        t, when = canvas.t, strftime("%Y-%m-%d %H:%M", localtime(room.opened))

        def button(name: str, act: Callable[[], None], sign: str) -> Markup:
            text = t(f"room-{name}")
            key, about = f"past {name} {room.folder.name}", f"{text}: {when}"
            return canvas.button(".pill", key, act, glyph(sign), text, aria_label=about)

        # Restore takes the place of the download, so that a double click on Delete stays a deletion.
        buttons = (
            [button("restore", partial(change, restore, room), "undo"), el("i")]
            if room.deleted
            else [
                button("download", partial(download, room), "down"),
                button("delete", partial(change, delete, room), "close"),
            ]
        )
        facts = (
            t("room-deleted", days=DELETED_DAYS) if room.deleted else t("room-answered", count=room.pupils)
        )
        return el("li", el("div", el("b", when), el("p.soft", facts)), buttons)

    def body(canvas: Canvas) -> Markup:
        t = canvas.t
        listed = (
            el("ul.past-rooms", (row(canvas, room) for room in rooms)) if rooms else el("p", t("room-none"))
        )
        return join(listed, el("p.soft.kept-in", t("room-kept-in", folder=str(rooms_folder()))))

    shell.show(phrase("room-past"), body, ".wide")
