"""A game as a list of lines that can be added to and corrected. Each change deals and plays it afresh."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from pizzabattle.ai.computers import USUAL
from pizzabattle.engine.arguments import checked
from pizzabattle.engine.errors import GameError, InvalidSetup, MalformedMove, MoveError, unknown
from pizzabattle.engine.game import AnyGame, Json, Move, State, equipment, look_alike
from pizzabattle.engine.reading import convert, plain
from pizzabattle.engine.secrets import RECORDER
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import LANGUAGES, catalogue, in_every_language, phrase
from pizzabattle.registry import FRONT_DOOR, find_game
from pizzabattle.spec.game_spec import AnySpec
from pizzabattle.spec.recording import Follower, Prompt, Recording
from pizzabattle.spec.spoken import NoMove, halves, speaker
from pizzabattle.study import file_format
from pizzabattle.study.entries import NOTED, WAITING, Entry, as_line, carried_over, in_place_of
from pizzabattle.study.notes_text import Notes, keyword_name, read_notes, written
from pizzabattle.study.seating import PERSON
from pizzabattle.study.study import Study


class _Dealt(NamedTuple):
    """The follower of a game whose cards are all known, and so cannot be dealt otherwise."""

    game: AnyGame
    start: State
    state: State

    def follow(self, move: str, said: str) -> tuple[_Dealt, Move, tuple[str, ...]]:
        parsed = self.game.parse(self.state, f"{move} {said}")
        return self._replace(state=self.game.play(self.state, parsed)[0]), parsed, ()

    def prompt(self, words: Sequence[str], seat: int) -> Prompt | None:
        return None

    def deal(self, rng: Random) -> State:
        return self.start


class Followed(NamedTuple):
    """The lines as far as they are legal, and what is wrong with the next."""

    follower: Follower[State]
    moves: list[tuple[Move, tuple[str, ...]]]
    fault: MoveError | None


def recording_of(spec: AnySpec) -> Recording[State]:
    if spec.load_recording is None:
        raise InvalidSetup(phrase("record-none"))
    return spec.load_recording()


def read_line(spec: AnySpec, state: State, line: str) -> tuple[str, str]:
    """The move that a line makes in a state, and what it showed."""
    _, line = speaker(line, spec.game.seats(state))
    return spec.load_recording().notation(state, line) if spec.load_recording else halves(line)


def record(game: str = FRONT_DOOR, *, notes: str = "", title: str | None = None, **deal: Any) -> Study:
    """A real game as you saw it, from seat 0. `Transcript(study)` adds moves to it, and corrects them.

    The deal is given in keywords, or in lines of `notes` such as `order: napoli`; its other lines are moves.
    PizzaBattle's keywords are `first`, `hand`, `fridge_top`, `order`, `rival_order`, `next_order`, `pizzas`
    and `other_orders`. Glastonbury's are `players`, `first`, `colours`, `corners`, `field` and `recipes`.
    Both take `cards` and `rules`.
    """
    study = typed_in(find_game(game), notes, deal)
    if fault := Transcript(study).fault:
        raise fault
    study.title = title or study.title
    return study


def typed_in(spec: AnySpec, notes: str, deal: Mapping[str, Any]) -> Study:
    """The lines from a faulty one on are left waiting."""
    recording = recording_of(spec)
    known = (*recording.keywords, "cards", "rules")
    if strangers := [name for name in deal if name not in known]:
        raise InvalidSetup(*(unknown("option", name, known) for name in strangers))
    read = read_notes(notes, _keywords(spec))
    given = {key: _as_text(value) if key in recording.keywords else value for key, value in deal.items()}
    study = Study.at(spec, _begin(recording, given | read.deal, read.strays).deal(Random(0)))
    study.chapter.start.noted = ()
    Transcript(study).take(read._replace(deal={}))
    return study


def _keywords(spec: AnySpec) -> dict[str, str]:
    """By their own names, and by their labels in the form for the deal."""
    recording = recording_of(spec)
    labels = {
        keyword_name(catalogue(language).say(field.label)): field.keyword
        for field in recording.fields(None, {})
        for language in LANGUAGES
    }
    return labels | {keyword_name(keyword): keyword for keyword in recording.keywords}


def _as_text(value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join("?" if each is None else str(each) for each in value)
    return "" if value is None else str(value)


def _begin(
    recording: Recording[State], deal: Mapping[str, Any], strays: Sequence[str] = ()
) -> Follower[State]:
    """If the deal is faulty, one of the lines that were taken for moves may have been meant for it."""
    try:
        return recording.begin(**deal)
    except (MoveError, InvalidSetup) as error:  # A misspelt card is a fault of the deal here.
        keys = ", ".join(keyword.replace("_", " ") for keyword in recording.keywords)
        causes = (phrase("notes-not-of-deal", line=line[:80], keys=keys) for line in strays[:5])
        raise InvalidSetup(*causes, *error.causes) from None


class Transcript:
    """The moves of a study's chapter as lines of text, numbered from 1, such as `draw 2 = olive ham`.

    A line that is refused changes nothing. Later lines that a change makes illegal are kept `waiting`.
    """

    @checked
    def __init__(self, study: Study) -> None:
        self.study = study
        self.dropped = 0
        """How many moves of side branches the last change made illegal, or deleted with their line."""

    @property
    def recorded(self) -> bool:
        return self.study.chapter.start.noted is not None

    @property
    def nodes(self) -> list[Node]:
        """The start, and the position after each line that has been played."""
        start = self.study.chapter.start
        return start.noted_line() if self.recorded else start.main_line()

    @property
    def played(self) -> list[str]:
        return [as_line(node.move, node.noted) for node in self.nodes[1:]]

    @property
    def waiting(self) -> list[str]:
        """The first line that cannot be played, and all after it."""
        return [entry.move for entry in self._waiting]

    @property
    def fault(self) -> MoveError | None:
        """Why the first of the waiting lines cannot be played."""
        return self.follow(self.played + self.waiting).fault

    @property
    def deal(self) -> dict[str, str]:
        return recording_of(self.study.spec).opening(self.study.chapter.start.state) if self.recorded else {}

    def __str__(self) -> str:
        deal, start = dict[str, Any](self.deal), self.study.chapter.start
        if self.recorded:
            deal = {"title": self.study.title, **self._equipment(), **deal}
        return written(deal, start.comment, self._entries())

    def _equipment(self) -> dict[str, Any]:
        """The cards and the rulings, as far as they are not the usual ones."""
        game = self.study.game
        kit, sets = equipment(game, self.study.chapter.start.state), recording_of(self.study.spec).shipped()
        cards = next((name for name in sets if sets[name] == kit.get("cards")), kit.get("cards"))
        rules = [
            f"{name} {way}" for name, way in kit.get("rules", {}).items() if way != game.readings[name][0]
        ]
        return {"cards": None if [cards] == [*sets][:1] else cards, "rules": ", ".join(rules)}

    def __repr__(self) -> str:
        return f"<Transcript: {len(self.played)} moves played, {len(self.waiting)} waiting>"

    @checked
    def add(self, *lines: str) -> None:
        """Add moves at the end. A string may hold several, one to a line."""
        end = len(self.played) + len(self.waiting)
        self._splice(end, end, "\n".join(lines))

    @checked
    def insert(self, number: int, line: str) -> None:
        """Put a move that was left out before the one with this number."""
        self._splice(self._index(number, spare=1), number - 1, line)

    @checked
    def replace(self, number: int, line: str) -> None:
        self._splice(self._index(number), number, line)

    @checked
    def remove(self, number: int) -> None:
        entries = self._entries()
        del entries[self._index(number)]
        self._write(entries, number - 1)

    @checked
    def rewrite(self, notes: str) -> None:
        """Take these notes, as `str` gives them, in place of all the lines. A faulty line is left waiting."""
        self.take(self.read(notes))

    def read(self, notes: str) -> Notes:
        return read_notes(notes, _keywords(self.study.spec) if self.recorded else {})

    def take(self, notes: Notes, keep_comments: bool = True) -> None:
        """With `keep_comments`, a line that has no `#` keeps the comment that it had."""
        follower = self._follower(notes.deal, notes.strays)
        entries, title = list(notes.entries), notes.title
        if self.recorded and not title and self._is_title(follower.state, notes):
            title, headed = notes.heading, entries.pop(0).note.get("comment")
            notes = notes._replace(comment=headed or notes.comment)
        # A move may be spelt in many ways, so the lines are compared as they will be written.
        for at, (move, noted) in enumerate(self.follow([entry.move for entry in entries], notes.deal).moves):
            entries[at] = replace(entries[at], move=as_line(move, noted))
        if not keep_comments:
            entries = [replace(entry, note={"comment": None} | entry.note) for entry in entries]
        with self.study.changing():
            self._write(carried_over(self._entries(), entries), deal=notes.deal)
            if notes.comment is not None or not keep_comments:
                self.study.chapter.start.comment = notes.comment or None
            if title:
                self.study.title = title

    def _is_title(self, state: State, notes: Notes) -> bool:
        """A first line is one if it is no move and stands above the deal, or has no word of the game."""
        if notes.heading:
            try:
                read_line(self.study.spec, state, notes.heading)
            except MalformedMove as error:
                # A word by itself may well be a misspelt move.
                return notes.above_deal or (isinstance(error, NoMove) and " " in notes.heading)
        return False

    def _follower(self, deal: Mapping[str, Any] | None, strays: Sequence[str] = ()) -> Follower[State]:
        game, start = self.study.game, self.study.chapter.start.state
        if not self.recorded:
            return _Dealt(game, start, start)
        recording, deal = recording_of(self.study.spec), deal or {}
        kept = self.deal if deal.keys().isdisjoint(recording.keywords) else {}
        return _begin(recording, {**equipment(game, start), **kept, **deal}, strays)

    def follow(self, lines: Iterable[str], deal: Mapping[str, Any] | None = None) -> Followed:
        follower = self._follower(deal)
        moves: list[tuple[Move, tuple[str, ...]]] = []
        for number, line in enumerate(lines, 1):
            try:
                after, move, noted = follower.follow(*read_line(self.study.spec, follower.state, line))
                if self.recorded:
                    self._check_speaker(follower.state, move, line)
            except MoveError as error:
                error.move_number = number
                error.causes = (phrase("error-in-move", number=number, move=line[:80]), *error.causes)
                return Followed(follower, moves, error)
            follower = after
            moves.append((move, noted))
        return Followed(follower, moves, None)

    def _check_speaker(self, state: State, move: Move, line: str) -> None:
        seats, mover = self.study.game.seats(state), self.study.game.mover(state, move)
        who, _ = speaker(line, seats)
        if who in ("me", "rival") and (who == "me") != (mover == RECORDER):
            raise MoveError(phrase("record-whose", mine=mover == RECORDER))
        if who in seats and who != seats[mover]:
            raise MoveError(phrase("notes-other-seat", said=seats[seats.index(who)], mover=seats[mover]))

    def _index(self, number: int, spare: int = 0) -> int:
        if not 1 <= number <= (last := len(self.played) + len(self.waiting)) + spare:
            raise GameError(phrase("record-no-line", number=number, last=last))
        return number - 1

    @property
    def _waiting(self) -> list[Entry]:
        try:
            return convert(self.study.chapter.as_read.get(WAITING, []), list[Entry], WAITING)
        except InvalidSetup:  # Another program's key of that name.
            return []

    def _entry(self, node: Node, following: Node | None) -> Entry:
        ids, game = {node: 0}, self.study.game
        aside = [each for child in node.children if child is not following for each in child.walk()]
        ids |= {each: id for id, each in enumerate(aside, 1)}
        variations = [file_format.as_variation(game, each, ids) for each in aside]
        return Entry(as_line(node.move, node.noted), file_format.note_of(node), variations)

    def _entries(self) -> list[Entry]:
        nodes = self.nodes
        return [*map(self._entry, nodes[1:], [*nodes[2:], None]), *self._waiting]

    def _splice(self, start: int, stop: int, text: str) -> None:
        entries, new = self._entries(), read_notes(text).entries
        if not new and (text.strip() or start < stop):
            raise MoveError(phrase("record-empty"))
        entries[start:stop] = in_place_of(entries[start:stop], new)
        self._write(entries, start + len(new), strict=bool(new))

    def _write(
        self,
        entries: list[Entry],
        upto: int | None = None,
        strict: bool = False,
        deal: Mapping[str, Any] | None = None,
    ) -> None:
        """The table goes to the line `upto`, and `strict` refuses a fault up to there."""
        study, chapter, old = self.study, self.study.chapter, self.nodes
        follower, moves, fault = self.follow([entry.move for entry in entries], deal)
        if fault and strict and len(moves) < (upto or 0):
            raise fault
        first = self._entry(old[0], old[1] if old[1:] else None)
        nodes = [Node(follower.deal(Random(0)))]
        nodes[0].noted = old[0].noted
        for move, noted in moves:
            nodes.append(nodes[-1].grow(study.game, move, noted if self.recorded else None))
        was, kit = dict(enumerate(old)), equipment(study.game, nodes[0].state)
        self.dropped = _aside(self._entries()) - _aside(entries)
        for node, entry in zip(nodes, [first, *entries], strict=False):
            file_format.annotate(node, {key: value for key, value in entry.note.items() if key != NOTED})
            self._regrow(node, entry.variations, was.get(node.depth), kit)
        as_read = {k: v for k, v in chapter.as_read.items() if k != "position" or not self.recorded}
        if fault or self._waiting:
            as_read.pop(WAITING, None)
            as_read |= {WAITING: plain(entries[len(moves) :])} if fault else {}
        self.put(nodes[0], as_read, nodes[-1] if fault or upto is None else nodes[upto])

    def put(self, start: Node, as_read: Json, node: Node) -> None:
        """Give the chapter another tree, or an earlier one back."""
        study = self.study
        with study.changing():
            study.chapter.start, study.chapter.as_read = start, as_read
            study.go_to(node)
            study.arrange(study.chapters)
            if self.recorded and len(study.seating.players) != (seats := len(study.scores)):
                study.seat([PERSON] + [USUAL] * (seats - 1))

    def _regrow(self, node: Node, variations: list[Json], was: Node | None, kit: Json) -> None:
        game = self.study.game
        grown, parents = {0: node}, {each.get("parent") for each in variations if "move" in each}
        played_on = node
        if 0 in parents and was and was.state != node.state and look_alike(game, was.state, node.state):
            # These moves were tried on stand-ins that have since changed, so they keep the old ones.
            played_on = node.suppose(game, was.state)
            played_on.name = in_every_language(phrase("supposed-deal"))
        for each in variations:
            parent = (
                played_on if each.get("parent") == 0 and "move" in each else grown.get(each.get("parent", -1))
            )
            try:
                if parent:
                    grown[each.get("id", -1)] = file_format.branch(
                        game, parent, each, kit.get("cards"), kit.get("rules")
                    )
            except GameError:
                continue
        self.dropped += len(variations) + 1 - len(grown)


def wording(transcript: Transcript) -> list[object]:
    """All that a person has typed, in order: the deal, the lines and their comments."""
    lines = ((entry.move, entry.note.get("comment")) for entry in transcript._entries())
    start = transcript.study.chapter.start
    kit = equipment(transcript.study.game, start.state)
    return [
        kit,
        *transcript.deal.items(),
        *filter(None, [start.comment]),
        *(words for line in lines for words in line if words),
    ]


def _aside(entries: Iterable[Entry]) -> int:
    return sum(len(entry.variations) for entry in entries)
