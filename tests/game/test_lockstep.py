"""PyPI's `dominoes` is an independent engine that plays as Chiva and scores as Doscientos."""

import random

import dominoes
import pytest

from keybone import Match, Rules, Tile


@pytest.mark.parametrize("game", ["chiva", "doscientos"])
def test_turns_moves_winners_and_points_agree_with_dominoes(game):
    rng, reasons = random.Random(5), set()
    for _ in range(1500):
        match = Match(Rules(game, house=["sporting"])).deal(rng)
        racks = [dominoes.Hand(dominoes.Domino(*t) for t in rack) for rack in match.hand.racks]
        theirs = dominoes.Game.new(starting_player=match.turn)
        theirs.hands = racks
        theirs.valid_moves = tuple((tile, True) for tile in racks[match.turn])
        while match.turn is not None:
            if str(match.legal_moves()[0]) == "pass":
                match = match.play("pass")
                continue
            assert theirs.result is None and theirs.turn == match.turn
            options = {notation(theirs, *move): move for move in theirs.valid_moves}
            assert sorted(options) == sorted(map(str, match.legal_moves()))
            move = rng.choice(sorted(options))
            theirs.make_move(*options[move])
            match = match.play(move)
        result, points = match.last.result, theirs.result.points
        reasons.add(reason := "out" if result.reason in ("capicu", "chuchazo") else result.reason)
        if game == "doscientos":
            assert result.points[0] - result.points[1] == points
        if theirs.result.won:
            assert (reason, result.seat) == ("out", theirs.result.player)
        else:
            assert result.winners == ((0, 2) if points > 0 else (1, 3) if points < 0 else ())
    assert reasons == {"out", "lower-total", "tied-total"}


def notation(game, tile, left):
    if not game.board:
        return str(Tile.parse(f"{tile.first}-{tile.second}"))
    end = game.board.left_end() if left else game.board.right_end()
    return f"{end}-{tile.first + tile.second - end}"
