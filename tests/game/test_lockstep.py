"""PyPI's `dominoes` is an independent engine that scores a block as Chiva does."""

import random

import dominoes

from keybone import Match, Rules, Tile


def test_turns_moves_and_winners_agree_with_dominoes():
    rng, reasons = random.Random(5), set()
    for _ in range(1500):
        match = Match(Rules("chiva", house=["sporting"])).deal(rng)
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
        reasons.add(result.reason)
        if theirs.result.won:
            assert (result.reason, result.seat) == ("out", theirs.result.player)
        else:
            assert result.winners == ((0, 2) if points > 0 else (1, 3) if points < 0 else ())
    assert reasons == {"out", "lower-total", "tied-total"}


def notation(game, tile, left):
    if not game.board:
        return str(Tile.parse(f"{tile.first}-{tile.second}"))
    end = game.board.left_end() if left else game.board.right_end()
    return f"{end}-{tile.first + tile.second - end}"
