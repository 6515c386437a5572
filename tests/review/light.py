"""A coach that samples less, for tests of what it says and not of how well it judges."""

import pytest

from keybone.review import appraisal, luck_and_play

LIGHTER = 8


@pytest.fixture(scope="module", autouse=True)
def light_coach():
    """It applies to the whole of any module that imports it."""
    with pytest.MonkeyPatch.context() as patch:
        for budget in "_WORK", "_FORCED_WORK", "_MOST_DEALS":
            patch.setattr(appraisal, budget, getattr(appraisal, budget) // LIGHTER)
        patch.setattr(luck_and_play, "_PLAYOUTS", luck_and_play._PLAYOUTS // LIGHTER)
        yield
