import random

import dominoes
import pytest
from dominoes.search import alphabeta

from keybone import Match, Rules
from keybone.bots.analysis import exact_result
from keybone.engine import bridge, solver
from keybone.engine.position import WON_TWO
from keybone.engine.search import NO_MOVE
from keybone.game import HANDOVER, Standing, resume
from tests.engine.hands import in_play, name_of, played_at_random, tiles_left, varied
from tests.matches import EVERY_GAME

TWO_SIDED = [rules for rules in EVERY_GAME if len(rules.sides) == 2]
FOR_POINTS = [rules for rules in TWO_SIDED if rules.variant.scoring == "pips"]
FOR_WINS = [rules for rules in TWO_SIDED if rules not in FOR_POINTS]


def minimax(match):
    """The first side's points less the second's."""
    if match.turn is None:
        result = match.last.result
        return result.points[0] - result.points[1]
    return (min if match.turn % 2 else max)(minimax(match.play(m)) for m in match.legal_moves())


@pytest.mark.parametrize("base", FOR_WINS, ids=name_of)
def test_it_agrees_with_plain_minimax_on_small_endings(base):
    seen = set()
    size = 12 if base.seats == 4 else 10
    for match in in_play(base, 250):
        if tiles_left(match) == size:
            value = minimax(match)
            seen.add(value)
            assert exact_result(match, 0) == (1 if value > 0 else 0 if value < 0 else 0.5)
            assert exact_result(match, 1) == 1 - exact_result(match, 0)
            doubled = solver.Question(*bridge.true_line(match), 0, [WON_TWO])
            assert doubled.ask(NO_MOVE, 10**6)[0] == (value == 2)
    assert seen >= {-1, 1, 2}


@pytest.mark.parametrize("base", FOR_POINTS, ids=name_of)
def test_it_finds_the_points_that_plain_minimax_does(base):
    seen = set()
    for match in in_play(base, 250):
        if tiles_left(match) == 12:
            seen.add(value := minimax(match))
            assert (exact_result(match, 0), exact_result(match, 1)) == (value, -value)
            moves, (games, line) = match.legal_moves(), bridge.true_line(match)
            after = solver.solve(games, line, 0, bridge.codes_at(line, moves), 10**6)
            assert after == [minimax(match.play(move)) for move in moves]
    assert len(seen) > 50


@pytest.mark.parametrize("base", TWO_SIDED, ids=name_of)
def test_a_position_is_worth_its_best_move_from_the_deal_on(base):
    """With the endings right, this proves whole hands: poses, handovers and draws included."""
    rng = random.Random(5)
    for _ in range(3 if base.rack_size == 14 or base in FOR_POINTS else 25):
        for match in played_at_random(varied(base, rng), rng)[:-1]:
            seat, after = match.turn, [match.play(move) for move in match.legal_moves()]
            if all(step.turn is not None for step in after):
                assert exact_result(match, seat) == max(exact_result(step, seat) for step in after)


def test_a_handover_can_save_a_lost_pose():
    rules, saved = Rules("partner"), 0
    for seed in range(300):
        match = resume(rules, Standing(1, (1, 0, 1, 0), poser=0)).deal(random.Random(seed))
        results = {move: exact_result(match.play(move), 0) for move in match.legal_moves()}
        assert exact_result(match, 0) == max(results.values())
        saved += results.pop(HANDOVER) > max(results.values())
    assert saved


def test_under_chivas_rules_it_names_the_winner_that_dominoes_finds():
    winners, state = [], random.getstate()
    random.seed(6)  # dominoes deals from the global generator
    games = [dominoes.Game.new(starting_domino=dominoes.Domino(6, 6)) for _ in range(60)]
    random.setstate(state)
    rng = random.Random(6)
    for game in games:
        racks = [[f"{tile.first}-{tile.second}" for tile in hand] for hand in game.hands]
        racks[game.starting_player].append("6-6")
        match = Match(Rules("chiva")).deal_tiles(racks).play("6-6")
        while game.result is None and len(game.board) < 11:
            tile, left = rng.choice(game.valid_moves)
            end = game.board.left_end() if left else game.board.right_end()
            game.make_move(tile, left)
            match = passed(match).play(f"{end}-{tile.first + tile.second - end}")
        if game.result is None:
            game.skinny_board()
            points = alphabeta(game)[1]
            winners.append(exact_result(match, 0))
            assert winners[-1] == (1 if points > 0 else 0 if points < 0 else 0.5)
    assert len(winners) > 50 and {0, 1} <= set(winners)


def passed(match):
    while match.legal_moves()[0].kind == "pass":
        match = match.play("pass")
    return match


def test_it_gives_up_at_its_budget_and_never_guesses():
    match = Match(Rules("cut-throat", 2)).deal(random.Random(1))
    assert solver.solve(*bridge.true_line(match), 0, [NO_MOVE], 10) is None
    question = solver.Question(*bridge.true_line(match), 0, [1, WON_TWO])
    assert question.ask(NO_MOVE, 10) == (solver.UNKNOWN, 11)
    assert question.ask(NO_MOVE, 10**8)[0] == (exact_result(match, 0) == 1)


def test_more_than_two_sides_are_refused():
    with pytest.raises(ValueError, match="two sides"):
        exact_result(Match(Rules("gallinazo")).deal(random.Random(1)), 0)
