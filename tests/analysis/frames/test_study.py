import pizzabattle as pb


def test_the_fridge_as_each_seat_knows_it(position):
    study = position("search bottom funghi", "take 1")
    mine = pb.fridge(study, seat=0)
    assert mine.card.fillna("?").tolist() == ["funghi", "funghi", "?", "?", "zucchine"]
    assert mine.known_to.tolist() == [(0, 1), (0, 1), (), (), (0,)]
    assert mine.draws.tolist() == [5, 4, 3, 2, 1]
    assert pb.fridge(study, seat=1).card.count() == 2
    assert pb.fridge(study, seat="all").card.count() == 5


def test_events_hold_only_what_the_seat_saw(position):
    study = position("advance", "draw 1")
    assert pb.events(study, seat=0).facts.iloc[-1]["seen"] == ["peperoni"]
    assert "pepper" not in pb.events(study, seat=1).to_csv()
    assert "peperoni" not in pb.events(study, seat=1).to_csv()


def test_the_lines_of_a_score_add_up(position):
    events = pb.events(position("add acciughe", "bake"))
    assert events[events.event == "scored"].points.tolist() == [3, 3]


def test_empty_frames_keep_their_columns(position):
    assert "rule" in pb.events(position())
    assert "card" in pb.fridge(position(fridge=[]))
