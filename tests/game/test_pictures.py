"""Views and matches that draw themselves."""

import random
import re
from xml.etree import ElementTree

import pytest

from keybone import Match, Rules, Tile
from keybone.game import Standing, resume
from tests.engine.hands import in_play, name_of, position
from tests.matches import EVERY_GAME, random_steps, redealt, replayed

RACKS = (
    "6-6 5-2 5-1 2-0 4-4 4-3 3-3, 6-5 5-5 5-4 5-3 5-0 4-2 3-2,"
    "6-2 6-4 6-3 6-1 6-0 2-2 2-1, 4-0 4-1 3-1 3-0 1-1 1-0 0-0"
)
MATCH = position(Rules("partner"), RACKS, "6-6 6-5 6-2R pass")
every_game = pytest.mark.parametrize("rules", EVERY_GAME, ids=name_of)


def written(position):
    return [tuple(map(int, pair)) for pair in re.findall(r"\[(\d)\|(\d)]", str(position))]


def drawn(position):
    """Each face-up tile's pips, counted in the picture, and how many tiles are face down."""
    tiles = ElementTree.fromstring(position._repr_svg_()).findall("{*}g")
    faces = [tile for tile in tiles if tile.find("{*}path") is not None]
    spots = [[float(pip.get("cx")) for pip in tile.findall("{*}circle")] for tile in faces]
    pips = [(sum(x < 12 for x in xs), sum(x > 12 for x in xs)) for xs in spots]
    return pips, len(tiles) - len(faces)


def test_a_view_reads_as_its_seat_sees_the_table():
    assert str(MATCH.view(0)).splitlines() == [
        "Partner. Hand 1. Score: A and C 0, B and D 0.",
        "",
        "  [5|6][6|6][6|2]",
        "",
        "> A: [2|0] [3|3] [4|3] [4|4] [5|1] [5|2]",
        "  B: 6 tiles",
        "  C: 6 tiles",
        "  D: 7 tiles, has no 2 or 5",
        "",
        "The ends are 5 and 2. A to play: 2-0, 5-1, 5-2, 2-5.",
    ]


@every_game
def test_both_drawings_have_just_the_tiles_that_are_known(rules):
    for match in list(random_steps(rules, 1, 70))[::3]:
        for view in match.view(0), match.view(None):
            laid = [turn.move.tile for turn in view.moves if turn.move.tile]
            known = [*laid, *(sum(view.racks, ()) if view.racks else view.hand)]
            assert drawn(view) == (
                written(view),
                len(laid) + sum(view.counts) + view.boneyard - len(known),
            )
            assert sorted(Tile(*sorted(pair)[::-1]) for pair in written(view)) == sorted(known)
            line = sum(written(view)[: len(laid)], ())
            assert line[1:-1:2] == line[2::2]
            assert not laid or (line[0], line[-1]) == view.ends
        assert drawn(match) == (written(match), 0)
        assert len(written(match)) == len(laid) + sum(view.counts) + view.boneyard


@every_game
def test_a_views_drawings_do_not_change_with_the_hidden_tiles(rules):
    rng = random.Random(1)
    for match in list(in_play(rules, 2))[::5]:
        one, other = replayed(match, *match.hand.deal).view(0), redealt(match, 0, rng, 8).view(0)
        assert (str(one), one._repr_svg_()) == (str(other), other._repr_svg_())


def test_only_the_match_itself_shows_secret_totals():
    match = resume(Rules("gallinazo"), Standing(2, (111, 222, 333, 444))).deal(random.Random(1))
    assert "Hand 3 of 7. Score: A 111, B 222" in str(match)
    view = match.view(1)
    assert "sealed" in str(view) and "B 222" not in str(view) + view._repr_svg_()


def test_a_match_with_no_tiles_on_the_table_says_where_it_stands():
    match = Match(Rules("cut-throat", 3, ["target=1"]))
    assert str(match).endswith("Score: A 0, B 0, C 0.\n\nNo hand has been dealt.")
    match = match.add_result("out", 1)
    assert "B went out. B won the match." in str(match)
    assert str(match.view(0)).endswith("B went out. The match is over.")
    assert drawn(match) == ([], 0)
