import pickle
import random

import numpy as np
import pytest

from keybone import Rules, bots
from keybone.bots import weights
from keybone.bots.expert import policy_scores
from keybone.engine import bridge
from keybone.engine.facts import ROWS
from keybone.engine.policy import BY_ODDS, BY_RULE, SHARP, new_network
from keybone.game import Standing, resume
from tests.bots.first_weights import FIRST_WEIGHTS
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
    assert np.abs(copy.view("f4") - networks.view("f4")).max() <= 1e-5


def test_each_head_is_stored_under_its_own_names(tmp_path):
    networks, floats = new_network()
    floats[:] = np.random.default_rng(1).normal(size=len(floats))
    weights.write(tmp_path / "random.npz", networks)
    with np.load(tmp_path / "random.npz") as stored:
        for head, prefix in (SHARP, ""), (BY_RULE, "by_rule_"), (BY_ODDS, "by_odds_"):
            for layer in "middle", "bias", "out":
                assert np.array_equal(stored[prefix + layer], networks["heads"][layer][0, head])
    assert weights.read(tmp_path / "random.npz")["heads"].tobytes() == networks["heads"].tobytes()


def test_a_file_from_version_1_0_scores_as_it_did(monkeypatch):
    monkeypatch.setenv("KEYBONE_WEIGHTS", str(FIRST_WEIGHTS))
    rules = Rules("partner")
    view = resume(rules, Standing(1, (1, 0, 1, 0), 1, 0)).deal(random.Random(1)).view(0)
    scores = policy_scores(view, *bridge.public_line(view)[:2])
    as_released = [-3.278, 4.109, -4.25, -3.325, -1.401, -1.702, -5.411, 3.125]
    assert scores == pytest.approx(as_released, abs=1e-3)


def test_a_file_from_version_1_0_gets_its_other_heads_from_the_policy():
    heads = weights.read(FIRST_WEIGHTS / "partner.npz")["heads"][0]
    for head in BY_RULE, BY_ODDS:
        assert np.array_equal(heads["middle"][head], heads["middle"][SHARP])
        assert 0 < np.abs(heads["out"][head]).sum() < np.abs(heads["out"][SHARP]).sum()


def rewritten(*dropped, **changes):
    def write(path):
        weights.write(path, weights.read(weights.SHIPPED / "partner.npz"))
        with np.load(path) as stored:
            kept = {name: stored[name] for name in stored if name not in dropped}
        np.savez(path, **(kept | changes))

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
    "a head missing": rewritten("by_odds_out"),
    "a head of another shape": rewritten(by_rule_out=np.ones((1, 3))),
    "rows of no version": rewritten(facts=np.ones((ROWS - 1, 64)), scales=np.ones((ROWS - 1, 1))),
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
