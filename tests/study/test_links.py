import json
import zlib
from base64 import urlsafe_b64encode
from hashlib import sha256
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.games.pizza.link_words import WORDS
from pizzabattle.games.pizza.rules.cards import SHIPPED, card_set
from pizzabattle.study import links
from pizzabattle.study.files import loads, to_json
from pizzabattle.study.links import is_local, lesson_link, position_of, read_link, study_link


def packed(content):
    return "v1/pizzabattle/" + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_what_links_rely_on_never_changes():
    """If this fails, links that are already out break. Ship changed cards under a new name instead."""
    sets = {name: json.dumps(card_set(name).to_json(), sort_keys=True).encode() for name in SHIPPED}
    assert {name: sha256(text).hexdigest()[:16] for name, text in (sets | {"words": WORDS}).items()} == {
        "classic": "3eded57a51dd9fd3",
        "fierce": "ea1bd15403151250",
        "words": "b727a67a9da962b3",
    }
    assert to_json(pb.new_game())["rules"] == {
        "abundance": "per-card",
        "listed_attack": "forbidden",
        "unlisted_topping": "forbidden",
        "removal": "one-by-one",
        "draw": "optional",
    }


def test_a_link_that_is_already_out_still_opens():
    study = read_link(
        "v1/pizzabattle/ePkfsVFSlZXBDYAwDAN34c0HIcRMDNHdecU5Q1LBC9SmdWK7yVcJz9RQ7-eHhIYpLmwVhKhMKE8TywLHW"
        "BMDPNjFWH9RCgB7bQGwuwHAooromK1iLSAVzD8kqEN0Cs_TNogJg8ErDyskBtxmV4ffsD-xVnMJiUGqyCtguK21RsIoL75A6"
        "ZQAOVZF5l2KiaQgUAnnhBSpFexdS9MqbAaw79vIiCHQNG6NwUkH38a4AS5PXvI",
        loads,
    )
    assert study.moves == ["advance"]
    assert study.state.players[0].hand == ("mozzarella", "funghi", "mozzarella", "zucchine", "acciughe")
    assert study.state.cards == card_set("fierce")


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("cards", SHIPPED)
def test_positions_of_a_whole_game_come_back_and_fit_a_qr_code(players, cards):
    study = pb.new_game(seed=3, players=players, cards=cards, rules={"abundance": "per-kind"})
    study.play_out()
    for node in study.chapter.start.main_line()[::9]:
        study.go_to(node)
        link = study_link(position_of(study))
        assert len(f"http://192.168.100.100:8866/#{link}") <= links.MOST_QR_BYTES
        opened = read_link(link, loads)
        assert [opened.view(seat) for seat in range(players)] == [study.view(seat) for seat in range(players)]


def test_chapters_keep_their_own_cards_and_rulings():
    own = card_set().to_json()
    own["ingredients"][0]["attack"] = 7
    study = pb.new_game(seed=1, rules={"draw": "full"})
    for options in ({"cards": "fierce"}, {"cards": own}, {"rules": {"draw": "full"}}):
        study.add_chapter(start=pb.new_game(seed=2, **options))
    study.comment({"it": "Perché?"})
    assert to_json(read_link(study_link(study), loads)) == to_json(study)


@pytest.mark.parametrize("comment", [Random(1).randbytes(20_000).hex(), "a" * 300_000], ids=["long", "large"])
def test_a_study_that_would_be_refused_gets_no_link(comment):
    study = pb.new_game(seed=1)
    study.comment(comment)
    assert study_link(study) is None


def test_a_lesson_goes_by_its_id_and_other_hashes_are_no_links():
    assert read_link(lesson_link("perché/no #2"), loads) == "perché/no #2"
    assert read_link("A-heading", loads) is None


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("v2/anything", "version 2"),
        ("v1/chess/abcd", "damaged"),
        ("v1/lesson/", "damaged"),
        ("v1/pizzabattle/é!", "damaged"),
        (study_link(pb.new_game(seed=1))[:-4], "cut short"),
        ("v1/pizzabattle/" + "A" * 16_000, "more than a link may"),
        (packed(b" " * 10_000_000), "more than a link may"),
        (packed(b'{"format": 1}'), "cannot be opened(.|\n)*position"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(link, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        read_link(link, loads)


def test_local_addresses():
    assert all(is_local(f"http://{host}:8866/") for host in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0"))
    assert not any(is_local(f"http://{host}/") for host in ("192.168.1.4", "localhost.example"))


@pytest.mark.parametrize("ending", [".", ")", ").", "]", ">,"])
def test_a_link_at_the_end_of_a_sentence_opens(ending):
    study = pb.new_game(seed=7)
    assert read_link(study_link(study) + ending, loads).state == study.state
