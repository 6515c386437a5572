"""A network that a release's training wrote must play as it did."""

import pytest

from tests.released import networks
from tests.released.kept import each_release_with, read_json


@each_release_with("networks.json")
def test_a_network_scores_each_move_as_it_did(release):
    kept = read_json(release / "networks.json")
    assert kept
    for text, figures in kept.items():
        assert networks.figures(release, text) == pytest.approx(figures, abs=1e-3)
