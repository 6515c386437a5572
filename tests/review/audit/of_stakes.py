"""What the coach claims of the match. `at.stake` has its figures, and `at.first` its best move."""

from functools import cache

from tests.review.audit.of_moves import is_in_points, is_net
from tests.review.audit.reader import means


@cache
def chance_of_match(score, seat, target, bruks):
    """If every seat wins each hand equally often."""
    if bruks and all(score):
        return 1 / len(score)
    if max(score) >= target:
        return float(score[seat] >= target)
    later = (chance_of_match(won(score, s), seat, target, bruks) for s in range(len(score)))
    return sum(later) / len(score)


def won(score, seat):
    return tuple(wins + (s == seat) for s, wins in enumerate(score))


def bruks(table):
    return table.game == "cut-throat" and "no-reset" not in table.house


def ranks_as(at, extreme):
    """Whether the named rival's win leaves the mover the least, or most, that any rival's does."""
    table = at.table
    left = {
        rival: round(
            chance_of_match(won(table.score, rival), table.turn, table.target, bruks(table)), 9
        )
        for rival in range(len(table.racks))
        if rival != table.turn
    }
    return len(set(left.values())) > 1 and left.get(at.who) == extreme(left.values())


@means(
    "nothing looked better for the match",
    "ninguna pintaba mejor para la partida",
)
def best_for_the_match(at):
    return at.stake and at.played == at.first


@means("{move} was better for the match", "{move} era mejor para la partida")
def better_for_the_match(at):
    return at.stake and at.move == at.first != at.played and not at.close


@means(
    "for the match, too close to {move} to call it a mistake",
    r"para la partida, demasiado pareja con la otra opción \({move}\) para llamarla error",
)
def close_for_the_match(at):
    return at.stake and at.move == at.first != at.played and at.close


@means("for the match, play {move}", "por la partida, juega el {move}")
def advises_for_the_match(at):
    return at.stake and at.move == at.first


@means("for the match, hand over the pose", "por la partida, cede la salida")
def hands_over_for_the_match(at):
    return at.stake and at.first == "handover"


@means(
    "the(ir)? match calls for keeping {who} on love",
    "para (la|su) partida conviene que {who} sigas? en cero",
)
def keep_on_love(at):
    return bruks(at.table) and at.table.score[at.who] == 0 and ranks_as(at, min)


@means(
    "a win for {who}, the last on love, is the least to fear: it would bruk the score",
    "solo {who} sigues? en cero, y (es|eres) quien menos amenaza: si ganas?, se rompe el marcador",
)
def would_bruk(at):
    score = at.table.score
    return bruks(at.table) and not all(score) and all(won(score, at.who)) and ranks_as(at, max)


@means(
    "with a score of {n}, {who} (is|are) the rival to stop",
    "con {n} en el marcador, {who} (es|eres) a quien hay que parar",
)
def is_the_threat(at):
    return at.table.score[at.who] == at.n and ranks_as(at, min)


@means(
    "for the(ir)? match, {who} (is|are) the rival to fear least",
    "para (la|su) partida, {who} (es|eres) quien menos amenaza",
)
def is_the_least_threat(at):
    return ranks_as(at, max)


@means("the chance of (a win for {who}|that)", "la probabilidad de (que ganes? la mano|eso)")
def of_that_rival(at):
    return at.stake.params["seat"] == at.who


@means("a key bone counts two", "la ficha llave vale doble")
def key_bone_counts(at):
    return "key-bone" in at.table.house and at.stake.code.endswith("key-bone")


@means("a last tile that fits both ends counts two", "el capicú vale doble")
def either_end_counts(at):
    return "either-end" in at.table.house and at.stake.code.endswith("either-end")


@means("the chance of winning with one", "la probabilidad de ganar así")
def of_our_bonus(at):
    return at.stake.code in ("key-bone", "either-end")


@means("the chance of losing to one", "la probabilidad de perder así")
def of_their_bonus(at):
    return at.stake.code in ("their-key-bone", "their-either-end")


def is_short(at, seat):
    return is_net(at) and at.table.score[seat] + at.n == at.table.target


@means(
    r"this side is {n} short of the match, and more adds nothing\. "
    "The chance of getting there in this hand",
    r"esta pareja está a {n} de ganar la partida, y pasarse no añade nada\. "
    "La probabilidad de llegar en esta mano",
)
def we_are_short(at):
    return is_short(at, at.table.turn) and at.stake.code == "target"


@means(
    r"the other side is {n} short of the match\. The chance that it gets there in this hand",
    r"la otra pareja está a {n} de ganar la partida\. La probabilidad de que llegue en esta mano",
)
def they_are_short(at):
    return is_short(at, (at.table.turn + 1) % 4) and at.stake.code == "their-target"


@means(
    r"this last hand settles the places\. The average place",
    r"esta última mano decide los puestos\. El puesto promedio",
)
def settles_the_places(at):
    return is_in_points(at) and at.table.hand_number == 7


@means(
    "is {x}%? after {move}, and {y}%? after {other}",
    "es {x}%? con {move}, y {y}%? con {other}",
)
def has_those_figures(at):
    params, rounding = at.stake.params, 0.01 if is_in_points(at) else 1
    errors = (abs(a - b) for a, b in zip((at.x, at.y), params["figures"], strict=True))
    wanted = at.stake.code in ("bruk", "lesser-threat", "key-bone", "either-end", "target")
    favoured = at.x >= at.y if wanted else at.x <= at.y
    named = (at.move, at.other) == (params["better"], params["worse"])
    return named and favoured and max(errors) < rounding
