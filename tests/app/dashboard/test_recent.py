import json
import re

import pizzabattle as pb
from pizzabattle.study.files import dumps


def kept(seed, page="play", **keys):
    study = json.dumps(json.loads(dumps(pb.new_game(seed=seed))) | keys)
    return json.dumps({"format": 1, "study": study, "page": page, "title": keys.get("title", "PizzaBattle")})


def test_no_two_unsaved_studies_have_the_same_name(drive):
    against = kept(1, seats=["person", "beginner"])
    texts = [against, kept(2, "teach", title="<For Monday>"), against, kept(3, "analyse"), kept(4), kept(5)]
    page = drive(pb.dashboard(), kept="", **{f"left {n}": f"{9 - n} {text}" for n, text in enumerate(texts)})
    assert page.text.count("Continue") == 1
    assert "Game against the computer (2) PizzaBattle, at move 0, seed 1" in page.text
    assert "<For Monday> Walkthrough, at move 0" in page.text
    page.click("all recent")
    for pattern in (r'data-act="recent \d".*?>(.*?)</button>', r'aria-label="(Discard.*?)"'):
        assert len({*re.findall(pattern, page.widget.html)}) == len(texts)
