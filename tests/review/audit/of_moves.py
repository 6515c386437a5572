"""What verdicts, hints and hindsight claim. `at.values` has the coach's value of each move."""

from tests.review.audit.reader import means
from tests.review.audit.table import POINTS_GAMES


def is_top(at, move):
    return at.values[move] == (min if at.table.game == "gallinazo" else max)(at.values.values())


def shows(at, figure, move):
    """A figure may be rounded, but not into a certainty."""
    value = at.values[move]
    if at.table.game == "gallinazo":
        return abs(figure - value) < 0.051
    if is_net(at):
        return abs(figure - value) <= 0.5
    return abs(figure - value) < 1 and (figure in (0, 100)) == (value in (0, 100))


def made(at, move):
    return at.who == at.table.turn and at.played == move


@means("{who} played {move}", "{who} jugó {move}", "{you}jugaste {move}")
def played(at):
    return made(at, at.move)


@means("{who} (passed|pasó)", "{you}pasaste")
def knocked(at):
    return made(at, "pass")


@means("{who} (drew|robó)", "{you}robaste")
def drew(at):
    return made(at, "draw")


@means("{who} (handed over the pose|cedió la salida)", "{you}cediste la salida")
def handed_over(at):
    return made(at, "handover")


@means(
    "there was no choice, so there is no grade",
    "no había de dónde escoger, así que no lleva nota",
    "it is your only move",
    "es tu única jugada",
)
def had_no_choice(at):
    return len(at.table.choices() if at.table.ends else at.legal) == 1


@means("on what {who} could see", "por lo que {who} podía ver", "por lo que {you}podías ver")
def from_the_movers_seat(at):
    return at.who == at.table.turn


@means("nothing looked better", "ninguna pintaba mejor")
def nothing_better(at):
    return is_top(at, at.played)


@means("every choice looked the same", "todas las opciones pintaban igual")
def all_the_same(at):
    return len(set(at.values.values())) == 1


@means(
    "too close to {move} to call it a mistake",
    r"demasiado pareja con la otra opción \({move}\) para llamarla error",
)
def too_close(at):
    return is_top(at, at.move) and at.move != at.played and at.close


@means(
    "{move} was better: {x}(% to win,| points) against {y}%?",
    "{move} era mejor: {x}(% de ganar,| puntos) contra {y}%?",
    "{move} was better for this hand: {x} points? on average, instead of {y}",
    "{move} era mejor para esta mano: {x} puntos? en promedio, en vez de {y}",
)
def was_better(at):
    figures = shows(at, at.x, at.move) and shows(at, at.y, at.played) and at.x != at.y
    return is_top(at, at.move) and figures and not at.close


@means(
    r"(your )?chance of winning the hand \(ties shared\)",
    r"(tu )?probabilidad de ganar la mano \(empates repartidos\)",
)
def is_a_chance(at):
    return not is_in_points(at) and not is_net(at)


@means("points to expect", "puntos esperados")
def is_in_points(at):
    return at.table.game == "gallinazo"


@means(
    r"average points in this hand, for \(\+\) or against \(−\)",
    r"promedio de puntos en esta mano, a favor \(\+\) o en contra \(−\)",
)
def is_net(at):
    return at.table.game in POINTS_GAMES


@means("{x}%?")
def prospect(at):
    return shows(at, at.x, at.played)


@means("(play|juega el) {move}")
def advises(at):
    return is_top(at, at.move)


@means("pass", "pasa")
def must_pass(at):
    return at.table.choices() == ["pass"]


@means("draw", "roba")
def must_draw(at):
    return at.table.choices() == ["draw"]


@means("hand over the pose", "cede la salida")
def should_hand_over(at):
    return is_top(at, "handover")


@means("but it is a close call", "pero hay otra casi igual")
def has_a_rival(at):
    return at.close


# Hindsight. `at.tables` has the deal and the position after each move.


def winners(at, step):
    return at.search.ending(at.tables[step]).winners


def points(at, step):
    return at.search.ending(at.tables[step]).points


def steady(at, since, what=winners):
    return len({what(at, step) for step in reversed(range(since, len(at.tables)))}) == 1


def unchanged(at, since):
    return steady(at, since) and steady(at, since, points)


def given_away(at, step):
    """What a move that kept the winner cost the side that made it."""
    if winners(at, step + 1) != winners(at, step):
        return 0
    fall = points(at, step) - points(at, step + 1)
    return fall if at.tables[step].turn in winners(at, step) else -fall


def about(*steps):
    """The clause says which positions the next winner is claimed for."""

    def names_a_time(at):
        at.steps = [step(at) for step in steps]
        return True

    return names_a_time


means("from the deal", "desde el reparto", "best play from the deal gives")(about(lambda at: 0))
means("best play from move {n} gives")(about(lambda at: at.n - 1))
means("before this move", "antes de esta jugada")(about(lambda at: at.step))
means("after it", "después")(about(lambda at: at.step + 1))
means("before this move and after it", "antes y después de esta jugada")(
    about(lambda at: at.step, lambda at: at.step + 1)
)
means("made")(about(lambda at: at.n - 1))
means("into")(about(lambda at: at.n))


@means("{side} would win", "ganar(ía|ías|ían) {side}", "a win for {side}")
def would_win(at):
    return all(winners(at, step) == at.side for step in at.steps)


@means("with {points}( points?)?", "con {points}( puntos?)?")
def would_score(at):
    return all(points(at, step) == at.points for step in at.steps)


@means("a win of {points} points? for {side}")
def would_win_and_score(at):
    return would_win(at) and would_score(at)


@means("the move gave away {points} points?", "la jugada regaló {points} puntos?")
def gave_away(at):
    return given_away(at, at.step) == at.points


@means(r"move {n}, {who}'s \S+, kept the winner but gave away {points} points?")
def gave_away_there(at):
    return at.tables[at.n - 1].turn == at.who and given_away(at, at.n - 1) == at.points


@means(
    "moves? {moves} kept the winner but gave points away",
    "las? jugadas? {moves} regal(ó|aron) puntos sin cambiar quién ganaría",
)
def all_gave_away(at):
    since = range(at.moves[0] - 1, len(at.tables) - 1)
    return at.moves == [step + 1 for step in since if given_away(at, step) > 0]


@means("(it would be )?a tie", "sería empate")
def would_tie(at):
    return not any(winners(at, step) for step in at.steps)


def turned_for_good(at, step):
    return steady(at, step + 1) and winners(at, step) != winners(at, step + 1)


@means("this is where the hand turned for good", "aquí se decidió la mano")
def turned_here(at):
    return turned_for_good(at, at.step)


@means(
    "the hand turned for good at move {n}, which was {who}(’s|rs)",
    "la mano se decidió en la jugada {n}, que fue de {who}",
    "la mano se decidió en la jugada {n}, que fue {you}tuya",
    r"it last turned at move {n}, when {who}'s \S+",
)
def turned_there(at):
    return at.tables[at.n - 1].turn == at.who and turned_for_good(at, at.n - 1)


@means("no move ever changed that", "ninguna jugada cambió eso")
def never_turned(at):
    return unchanged(at, 0)


@means("no move ever changed who would win", "ninguna jugada cambió quién ganaría")
def winner_never_turned(at):
    return steady(at, 0)


@means("no move changed that")
def not_turned_after(at):
    return unchanged(at, at.steps[0])


@means("no move changed who would win")
def winner_not_turned_after(at):
    return steady(at, at.steps[0])


@means(
    "from move {n} on, no move changed the result",
    "desde la jugada {n}, ninguna cambió el resultado",
)
def not_turned_since(at):
    return unchanged(at, at.n - 1)


@means(
    "from move {n} on, no move changed who would win",
    "desde la jugada {n}, ninguna cambió quién ganaría",
)
def winner_not_turned_since(at):
    return steady(at, at.n - 1)


@means(
    "this early, there are too many tiles to work it out exactly",
    "todavía hay demasiadas fichas para calcularlo con exactitud",
)
def is_early(at):
    return len(at.tables[at.step].unplayed) > 16
