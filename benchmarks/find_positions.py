"""Search seeded games for hard positions: open games in which the rule of thumb's move is clearly wrong.

Prints the costliest of each kind. The shipped positions were picked from its output.
"""

import sys

import pizzabattle as pb
from pizzabattle.analysis.best_moves import advise, final


def hard_decisions(seed):
    cards = ("classic", "fierce")[seed % 3 == 0]
    study = pb.new_game(seed=seed, cards=cards, pizzas=4)
    study.play_out()
    for node in study.chapter.start.main_line()[8:]:
        game, state, played = study.game, node.parent.state, study.game.choice(node.move)
        if node.seat != 0 or len(game.legal_moves(state, 0)) < 2:
            continue
        advice = final(advise(study.spec, state, 0, include=[played]))
        cost = advice.gap(advice.best.move, played).win.value
        if cost >= 0.08 and 0.3 < advice.best.win.value < 0.9:
            lead = advice.gap(advice.best.move, advice.candidates[1].move).win.value
            best = f"{advice.best.move} ({advice.best.win.value:.0%}, leads by {lead:.0%})"
            words = f"{cards} seed {seed} after {node.depth - 1}: {best}, not {played}"
            yield (advice.best.move.verb, played.verb), cost, words


if __name__ == "__main__":
    kinds = {}
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 90):
        for kind, cost, words in hard_decisions(seed):
            kinds.setdefault(kind, []).append((cost, words))
    for kind in sorted(kinds):
        for cost, words in sorted(kinds[kind], reverse=True)[:3]:
            print(f"{cost:4.0%}  {words}")
