"""What only the full-size trials reach."""

import json

from tools.rig import Rig
from tools.torture.family import GIFTS_GALORE


def test_a_refusal_does_not_quote_an_endless_argument(tmp_path):
    with Rig(tmp_path, GIFTS_GALORE, 1) as rig:
        reply = rig.send(f"do leave {json.dumps({'x' * 5000: 'Ann'})}")
    assert reply["error"].startswith("leave: ")
    assert len(reply["error"]) < 300
