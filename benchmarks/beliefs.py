"""How much better than counting the beliefs foresee the unseen cards, against each level.

`--fit` finds the factors of the tells on other seeds. `--advice` asks whether advice would gain by them.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import exp, log
from pathlib import Path
from random import Random
from statistics import mean, stdev
from tempfile import mkdtemp

from msgspec.structs import replace

from pizzabattle.ai.advice import Line, Z
from pizzabattle.ai.asking import Asking
from pizzabattle.ai.computers import LEVELS
from pizzabattle.ai.evaluation.evaluator import Evaluator
from pizzabattle.ai.evaluation.weighing import DEALS
from pizzabattle.ai.exact import finished
from pizzabattle.ai.playing import playing_on
from pizzabattle.analysis.beliefs import witnessed
from pizzabattle.engine.game import Move, State
from pizzabattle.engine.secrets import UNKNOWN, knows
from pizzabattle.engine.tree import Node
from pizzabattle.games.pizza.ai.beliefs.chances import AT_FIRST, conclusions, fresh_readings
from pizzabattle.games.pizza.ai.beliefs.reading import Hidden, Reading, Step, steps
from pizzabattle.games.pizza.ai.beliefs.tells import Tell
from pizzabattle.games.pizza.rules.views import View
from pizzabattle.registry import find_game

SPEC = find_game("pizzabattle")
GAME = SPEC.game
FITTED, MEASURED = 70_000, 80_000
"""The first seed of each set of games."""
FITTING, MEASURING = (48, 48, 64, 16), (200, 200, 140, 24)
"""Games at each level."""
DOUBT, LEAST = 3, 0.05
"""A fit starts each tell from so many cards that say nothing, and gives none a factor below this."""


def played(level: str, seed: int, folder: Path, cards: str) -> list[Node]:
    """The nodes of a game between two players of one level. The folder keeps its moves for the next run."""
    line = [Node(GAME.new_state(Random(seed), cards=cards))]
    kept = folder / f"{cards}-{level}-{seed}.txt"
    if not kept.exists():
        rng = Random(f"play {seed}")

        def choose(state: State, seat: int) -> Move:
            view = GAME.view(state, seat)
            return SPEC.computers[level](view, GAME.legal_moves(view, seat), rng)

        moves = (str(move) for move, _, _ in playing_on(GAME, line[0].state, choose, rng))
        kept.write_text("\n".join(moves), encoding="utf-8")
    for text in kept.read_text(encoding="utf-8").splitlines():
        line.append(line[-1].grow(GAME, GAME.parse(line[-1].state, text)))
    return line


def games(
    level: str, first: int, given: Namespace, cards: str = "classic", count: int | None = None
) -> list[list[Node]]:
    count = count or round(given.scale * (FITTING if first == FITTED else MEASURING)[LEVELS.index(level)])
    return [played(level, seed, given.folder, cards) for seed in range(first, first + count)]


def seen(line: list[Node], viewer: int) -> list[Step]:
    """A viewer's steps, for as long as any card is unseen."""
    return [step for step in steps(witnessed(GAME, line[-1], viewer)) if step.before.unseen]


def decisions(line: list[Node]) -> Iterator[tuple[Node, View, Sequence[Reading]]]:
    """Each node where a seat must choose after its rival's move, with that seat's view and readings."""
    for viewer in range(2):
        readings = fresh_readings(GAME.view(line[0].state, viewer))
        for step in seen(line, viewer):
            for reading in readings:
                reading.follow(step)
            if step.seat != viewer and viewer in GAME.to_move(step.after) and step.after.unseen:
                yield line[step.number], step.after, readings


def interval(values: Sequence[float], digits: int = 3) -> str:
    return f"{mean(values):.{digits}f} ±{Z * stdev(values) / len(values) ** 0.5:.{digits}f}"


def losses(line: list[Node]) -> dict[str, list[float]]:
    """A game's mean log loss, by counting and by inference: of hands, and of places that the rival saw."""
    found = defaultdict(list)
    for node, view, readings in decisions(line):
        for name, belief in conclusions(view, readings).items():
            if belief.holder is not None:
                hand = node.state.players[belief.holder].hand
                for card, *chances, _ in belief.chances:
                    if chances[0] < 1:
                        found["hand"].append([-log(max(p if card in hand else 1 - p, 1e-9)) for p in chances])
            elif name != "fridge":
                card = node.state.fridge[int(name.split()[1]) - 1]
                found["fridge"] += [[-log(p) for p in c[1:3]] for c in belief.chances if c.card == card]
    return {kind: [*map(mean, zip(*pairs, strict=True))] for kind, pairs in found.items()}


def measure(given: Namespace) -> None:
    for level in LEVELS:
        scored = [losses(line) for line in games(level, given.first, given)]
        for kind in ("hand", "fridge"):
            pairs = [game[kind] for game in scored if kind in game]
            counted, inferred = map(mean, zip(*pairs, strict=True))
            gain = interval([a - b for a, b in pairs])
            print(f"{level}, {kind}, {len(pairs)} games: {counted:.3f} to {inferred:.3f}, gain {gain}")


class Checked(Reading):
    """Counts, for each tell, the cards that it was truly about, and those that were expected."""

    def __init__(
        self, line: list[Node], viewer: int, factors: dict[str, float], tally: Counter[tuple[str, str]]
    ) -> None:
        super().__init__(GAME.view(line[0].state, viewer), factors, defaultdict(lambda: 0.5))
        self.line, self.viewer, self.tally, self.asked = line, viewer, tally, []

    def weigh(self, step: Step, tell: Tell, pile: list[Hidden], places: Sequence[int]) -> None:
        super().weigh(step, tell, pile, places)
        # A move's tells are judged together, so each is judged again after the next.
        self.asked = [(t, p) for t, p in self.asked if bool(t.places) == bool(tell.places)] + [(tell, places)]
        if tell is [each for each in step.tells if bool(each.places) == bool(tell.places)][-1]:
            for each, at in self.asked:
                self.count(step, each, [pile[place] for place in at])
            self.asked = []

    def count(self, step: Step, tell: Tell, hidden: list[Hidden]) -> None:
        if tell.places:
            pool = Counter(step.before.unseen)
            truth = [self.line[step.number - 1].state.fridge[place] for place in tell.places]
        else:
            pool, player = Counter(step.after.unseen), self.line[step.number].state.players[step.seat]
            held = zip(player.hand, player.hand_seen, strict=True)
            truth = [card for card, by in held if not knows(self.viewer, by)]
        odds = (
            sum(each.weight(card) * pool[card] for card in tell.cards) / each.mean(pool) for each in hidden
        )
        self.tally[tell.name, "true"] += sum(card in tell.cards for card in truth)
        self.tally[tell.name, "expected"] += sum(odds) / pool.total()


def fit(given: Namespace) -> None:
    """Scale each factor until its tell is about as many cards as it expects."""
    styles, habits = [], []
    for levels in (LEVELS[:2], LEVELS[2:]):
        lines = [line for level in levels for line in games(level, FITTED, given)]
        # Few classic cards beat another alone, so the tells about fights need the other set too.
        lines += [
            line
            for level in levels
            if level != "expert"
            for line in games(level, FITTED, given, "fierce", 24)
        ]
        watched = [(line, viewer, seen(line, viewer)) for line in lines for viewer in range(2)]
        factors = defaultdict(lambda: 1.0)
        for _ in range(12):
            tally = Counter()
            for line, viewer, moves in watched:
                reading = Checked(line, viewer, factors, tally)
                for step in moves:
                    reading.follow(step)
            for name, factor in factors.items():
                ratio = (tally[name, "true"] + DOUBT) / (tally[name, "expected"] + DOUBT * factor**0.5)
                factors[name] = max(LEAST, factor * ratio**0.8)
        styles.append(factors)
        shown = Counter(step.habit for _, _, moves in watched for step in moves if step.habit)
        shares = {name: shown[name, True] / (shown[name, True] + shown[name, False]) for name, _ in shown}
        habits.append({name: min(max(share, LEAST), 1 - LEAST) for name, share in shares.items()})
    for title, (plain, planning) in {"FACTORS": styles, "HABITS": habits}.items():
        print(title)
        for name in sorted({*plain, *planning}):
            print(f'    "{name}": ({plain[name]:.2f}, {planning[name]:.2f}),')


def believed(view: View, readings: Sequence[Reading], rng: Random) -> View:
    """The view with a hand for the rival that is drawn from the beliefs, and still hidden from the viewer."""
    (reading,) = rng.choices(
        readings, [p * exp(each.fit) for p, each in zip(AT_FIRST, readings, strict=True)]
    )
    pool, hand = list(view.unseen), [card for card in view.rival.hand if card != UNKNOWN]
    for hidden in reading.hands[view.seat ^ 1]:
        hand += rng.choices(pool, [*map(hidden.weight, pool)])
        pool.remove(hand[-1])
    players = [replace(p, hand=tuple(hand)) if p is view.rival else p for p in view.players]
    return replace(view, players=tuple(players), unseen=tuple(pool))


def gains(line: list[Node]) -> Iterator[float]:
    """By decision, what the plan found on believed hands wins beyond the usual one, on the true cards."""
    evaluation, rng = SPEC.strategy.evaluation(), Random(0)
    for node, view, readings in decisions(line):
        choices = SPEC.strategy.choices(view, view.seat)
        if len(choices) < 2 or UNKNOWN not in view.rival.hand:
            continue
        weighing = Asking(SPEC.strategy, view, view.seat, choices).weighing
        found, best = weighing.search(), []
        hands = [
            Evaluator(evaluation, evaluation.encode(believed(view, readings, rng), view.seat))
            for _ in range(DEALS)
        ]
        for evaluators in ([*weighing.evaluators], hands):
            weighing.evaluators = evaluators
            plans = finished(weighing.sharpen(*found, 0, DEALS, {}, True))
            best.append(weighing.candidates(plans)[0])
        if best[0].plan == best[1].plan:
            yield 0.0
            continue
        true = replace(view, players=node.state.players, fridge=node.state.fridge, unseen=())
        judge = Evaluator(evaluation, evaluation.encode(true, view.seat))
        rolled = judge.rollouts([Line(each.plan) for each in best], 1, range(16), 999)
        usual, inferring = rolled[..., 0].mean(0)
        yield float(inferring - usual)


def advice(given: Namespace) -> None:
    found = [[*gains(line)] for level in LEVELS for line in games(level, given.first, given)]
    every = [gain for game in found for gain in game]
    print(f"{len(found)} games, {len(every)} decisions, {sum(map(bool, every))} with another result")
    print(
        f"points of win chance gained by a seat in a game: {interval([50 * sum(game) for game in found], 1)}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--fit", dest="work", action="store_const", const=fit, default=measure)
    parser.add_argument("--advice", dest="work", action="store_const", const=advice)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--first", type=int, default=MEASURED, help="the seed of the first deal")
    parser.add_argument("--folder", type=Path, help="where to keep the games for the next run")
    given = parser.parse_args()
    given.folder = given.folder or Path(mkdtemp())
    given.folder.mkdir(parents=True, exist_ok=True)
    given.work(given)


if __name__ == "__main__":
    main()
