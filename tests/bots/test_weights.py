import pickle

import numpy as np
import pytest

from keybone import Rules, bots
from keybone.bots import weights
from tests.engine.hands import in_play
from tests.matches import EVERY_GAME

GOOD = (weights.SHIPPED / "partner.npz").read_bytes()


def test_every_game_has_its_network_and_all_are_under_two_megabytes():
    files = list(weights.SHIPPED.glob("*.npz"))
    assert {file.stem for file in files} == {rules.dealing.network for rules in EVERY_GAME}
    assert sum(file.stat().st_size for file in files) < 2_000_000


def test_writing_loses_no_more_than_the_rounding(tmp_path):
    networks = weights.network_for(Rules("partner"))
    weights.write(tmp_path / "copy.npz", networks)
    copy = weights.read(tmp_path / "copy.npz")
    assert copy.view("f4") == pytest.approx(networks.view("f4"), abs=1e-5)


def rewritten(**changes):
    def write(path):
        with np.load(weights.SHIPPED / "partner.npz") as stored:
            np.savez(path, **(dict(stored) | changes))

    return write


DAMAGE = {
    "missing": lambda path: None,
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(GOOD[:-999]),
    "one bit": lambda path: path.write_bytes(GOOD[:5000] + bytes([GOOD[5000] ^ 1]) + GOOD[5001:]),
    "a pickle": lambda path: path.write_bytes(pickle.dumps([1])),
    "a pickle inside": rewritten(out=np.array([{}])),
    "another shape": rewritten(out=np.ones((1, 3))),
    "not a number": rewritten(out=np.full((1, 32), np.nan)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_weights_give_a_plain_error(damage, tmp_path, monkeypatch):
    DAMAGE[damage](tmp_path / "partner.npz")
    monkeypatch.setenv("KEYBONE_WEIGHTS", str(tmp_path))
    match = next(m for m in in_play(Rules("partner"), 1) if len(m.legal_moves()) > 1)
    for name in "expert", "champion":
        with pytest.raises(ValueError, match=r"cannot use the bots' weights in .*partner\.npz"):
            bots.load(name).choose(match.view(match.turn))


def test_a_folder_from_before_a_game_was_added_still_serves(tmp_path, monkeypatch, caplog):
    (tmp_path / "partner.npz").write_bytes(GOOD)
    shipped = weights.network_for(Rules("quinientos"))
    monkeypatch.setenv("KEYBONE_WEIGHTS", str(tmp_path))
    assert weights.network_for(Rules("quinientos")).tobytes() == shipped.tobytes()
    assert "quinientos.npz, so the shipped network plays" in caplog.text
