"""How often the rulebook's search puts a right rule first. The arguments are files of questions."""

import csv
import sys
from collections import defaultdict
from pathlib import Path

from pizzabattle.registry import find_game
from pizzabattle.teaching.reference.rulebook import rulebook

for path in map(Path, sys.argv[1:]):
    places = defaultdict(list)
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        found = rulebook(find_game(row["game"])).find(row["question"], row["language"])
        rules = list(dict.fromkeys(each.rule for each in found))
        place = next((n for n, rule in enumerate(rules, 1) if rule in row["rules"].split()), None)
        places[row["game"], row["language"]].append(place)
        if place != 1:
            print(f"  {row['question']}  wanted {row['rules']}, got {' '.join(rules) or 'nothing'}")
    for (game, language), each in places.items():
        near = sum(place in (1, 2, 3) for place in each)
        print(
            f"{path.name} {game} {language}: first {each.count(1)}, in the first three {near}, of {len(each)}"
        )
