import os
import subprocess
import sys
from pathlib import Path

import pytest

WATCH = """
from pizzabattle.ai.tasks import behind_the_class

def niceness():
    print(open("/proc/self/autogroup").read().split()[-1])

with behind_the_class():
    with behind_the_class():
        niceness()
    niceness()
niceness()
"""
AS_A_CHILD = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {WATCH!r}], check=True)"


@pytest.mark.skipif(not Path("/proc/self/autogroup").exists(), reason="Sessions have no priority here")
@pytest.mark.parametrize(
    ("code", "room", "expected"),
    [(WATCH, True, "19 19 0"), (WATCH, False, "0 0 0"), (AS_A_CHILD, True, "0 0 0")],
    ids=["a pupil's kernel", "outside a classroom", "in another program's session"],
)
def test_only_a_pupils_own_kernel_gives_way_and_only_while_it_works(code, room, expected):
    environment = os.environ | ({"PIZZABATTLE_ROOM": "room"} if room else {})
    said = subprocess.check_output([sys.executable, "-c", code], env=environment, start_new_session=True)
    assert said.decode().split() == expected.split()
