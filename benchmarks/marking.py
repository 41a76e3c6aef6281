"""How the time to mark homework grows with the class: `python benchmarks/marking.py`.

Each pupil gets their own choice of ten puzzles, and answers by random moves, so few answers are alike.
"""

from random import Random
from time import process_time

from pizzabattle.registry import find_game
from pizzabattle.teaching.homework.hand_in import HandIn
from pizzabattle.teaching.homework.homework import Homework
from pizzabattle.teaching.homework.marking import Marking
from pizzabattle.teaching.puzzles.shelf import shipped
from pizzabattle.teaching.step_tries import StepTries

SPEC = find_game("pizzabattle")


def random_try(lesson, rng):
    study, step = lesson.study, lesson.steps[0]
    if not step.by_moves:
        return (str(rng.randint(1, len(step.task.choices) or 30)),)
    study.go_to(step.node)
    trial = StepTries(study, step)
    while trial.mark is None:
        trial.play(rng.choice(study.legal_moves()))
    return trial.moves


def hand_in(homework, name):
    picks, rng = homework.picks(name), Random(name)
    lessons = (versions[pick] for versions, pick in zip(homework.parts, picks, strict=True))
    tries = {str(number): random_try(lesson, rng) for number, lesson in enumerate(lessons, 1)}
    return HandIn(1, homework.id, name, tries, tuple(picks)).code


if __name__ == "__main__":
    ids = Random(0).sample(list(shipped(SPEC)), 60)
    homework = Homework.of(SPEC, "", [ids[at::10] for at in range(10)])
    codes = [hand_in(homework, f"pupil {number}") for number in range(300)]
    for versions in homework.parts:  # The marking must not find the pupils' lines already played.
        versions[:] = [shipped(SPEC)[lesson.id].lesson() for lesson in versions]
    for count in (30, 300):
        start, marking = process_time(), Marking(homework)
        assert not marking.take("codes", " ".join(codes[:count]).encode())
        list(marking.slips())
        print(f"{len(marking.pupils)} hand-ins: {process_time() - start:.1f} CPU s")
