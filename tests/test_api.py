import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pizzabattle as pb


def test_importing_loads_nothing_heavy():
    code = "import sys, pizzabattle; pizzabattle.new_game(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"pandas", "numpy", "numba", "ipywidgets", "anywidget"} & set(loaded)


@pytest.mark.parametrize("name", pb.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(pb, name).__doc__
    assert f"`{name}" in (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")


def test_numbers_may_be_numpys_and_names_in_any_case():
    three = np.int64(3)
    assert pb.new_game(seed=three, pizzas=three).state == pb.new_game(seed=3, pizzas=3).state
    ours, numpys = (pb.simulate(4, pizzas=count, progress=False).pizzas for count in (3, three))
    assert ours.equals(numpys)
    assert pb.hard_positions("PizzaBattle").keys() == pb.hard_positions().keys()
    assert pb.computer("Rule of thumb") is pb.computer()
    assert 'lang="it"' in pb.explore(language="IT").html
    with pytest.raises(pb.GameError, match="“fr”"):
        pb.explore(language="fr")


def test_what_if_takes_one_move_as_it_takes_a_list():
    study = pb.new_game(seed=7)
    assert list(pb.what_if(study, study.legal_moves()[0], deals=8).index) == ["add mozzarella"]
    with pytest.raises(pb.GameError, match="empty"):
        pb.what_if(study, [])
