"""What the reasons, the hint and the reading panel claim. `at.table` is the position spoken of."""

from dataclasses import replace

from tests.review.audit.reader import means
from tests.review.audit.table import numbers, pips, showing, tile_of


def left(at, move):
    """The mover's tiles after a move."""
    return at.table.after(move).racks[at.table.turn]


def fitting(at, move):
    return showing(left(at, move), *at.table.after(move).open)


def never_laid(table, tile):
    high, low = tile
    return high == low and high not in table.open and showing(table.unplayed, high) == [tile]


@means(
    "{who} (was stuck|were stuck) on {suits}", "{who} no lleva {suits}", "{you}no llevas {suits}"
)
def was_stuck(at):
    lacking = not showing(at.table.racks[at.who], *at.suits)
    return lacking and at.suits <= at.table.faced(at.who, "pass", "draw")


@means("{who} passed on {suits}", "{who} pasó a {suits}", "{you}pasaste a {suits}")
def passed(at):
    return was_stuck(at) and at.suits <= at.table.faced(at.who, "pass")


@means(
    "(so )?{better} forces (another pass|a pass|you to pass( again)?)",
    "con el {better} tienes? que pasar",
)
def forces_a_pass(at):
    then = at.table.after(at.better)
    return then.turn == at.who and then.choices() == ["pass"] and not then.blocked


@means("partner {who} passed on {suits}")
def partner_passed(at):
    mover = at.table.turn
    return at.who in at.table.side(mover) - {mover} and passed(at)


@means("your partner, {who}, passed on {suits}", "tu pareja, {who}, pasó a {suits}")
def your_partner_passed(at):
    return at.reader == at.table.turn and partner_passed(at)


@means(
    "their partner, {who}, passed on {suits}",
    "{who}, their partner, passed on {suits}",
    "su pareja, {who}, pasó a {suits}",
    "{who}, su pareja, pasaste a {suits}",
)
def their_partner_passed(at):
    return at.reader != at.table.turn and partner_passed(at)


@means(
    "after {worse}, {who} would have to pass again, unless the ends change first",
    "con el {worse} tendrías? que volver a pasar, si antes no cambian las puntas",
)
def would_pass_again(at):
    then = replace(at.table.after(at.worse), turn=at.who)
    stuck = then.choices() == ["pass"] and not then.blocked
    return stuck and then.open == at.suits and partner_passed(at)


@means("and {better} leaves a {number} open", "y el {better} deja un {number} abierto")
def leaves_that_open(at):
    return {at.number} == at.suits and leaves_them_open(at)


@means("and {better} leaves them open")
def leaves_them_open(at):
    good, bad = at.table.after(at.better), at.table.after(at.worse)
    return at.suits <= good.open - bad.open and good.turn == at.who


@means(
    "{move} blocks the (game,? with|hand on) a count of {n}( left)?( in hand)?",
    "el {move} tranca( el juego,)? con una cuenta de {n} en la mano",
)
def blocks(at):
    other = {at.better: at.worse, at.worse: at.better}[at.move]
    alone = at.table.after(at.move).blocked and not at.table.after(other).blocked
    return alone and pips(left(at, at.move)) == at.n


@means("the other three hold {n}", "los otros tres suman {n}")
def others_hold(at):
    others = [rack for seat, rack in enumerate(at.table.racks) if seat != at.table.turn]
    return len(others) == 3 and sum(map(pips, others)) == at.n


@means("{better} keeps it (open|going)", "el {better} deja el juego abierto")
def keeps_it_open(at):
    return not at.table.after(at.better).blocked


@means(
    "after {worse}, (the )?{tile} (is dead: it )?can never be laid",
    "con el {worse}, el {tile} queda ahorcado: ya no se puede poner",
)
def kills_a_double(at):
    good, bad = at.table.after(at.better), at.table.after(at.worse)
    return never_laid(bad, at.tile) and not never_laid(good, at.tile)


@means(
    "{better} leaves a {number} open, and keeps the only tile that fits it(: a hard end)?",
    "el {better} deja un {number} abierto y guarda la única ficha que pega ahí: una punta firme",
)
def keeps_a_hard_end(at):
    then = at.table.after(at.better)
    tiles = showing(then.unplayed, at.number)
    return at.number in then.open and len(tiles) == 1 and tiles[0] in left(at, at.better)


@means("{better} gets the double (out in time|down)", "el {better} suelta el doble a tiempo")
def lays_the_double(at):
    at.number, other = numbers(at.better)
    return at.number == other


@means(
    "only {n} other (tile with a )?{number} (is|are) left",
    "with only {n} more of its suit left",
    "solo quedan?( otros)? {n} (ficha con un )?{number}",
)
def others_of_the_double(at):
    others = showing(at.table.after(at.better).unplayed, at.number)
    return at.number == numbers(at.better)[0] and len(others) == at.n


@means(
    "{who} laid the tile that leaves a {number} open",
    "{who} (puso|pusiste) el {number} que está en la punta",
)
def opened_the_end(at):
    """Whether an end is its opener's or its last tile's, it must be this seat's."""
    ends = [end for end in at.table.ends if end.number == at.number]
    return bool(ends) and all(end.opener == end.latest == at.who for end in ends)


def covers(at, move, other):
    gone = numbers(move)[0] == at.number and at.number not in at.table.after(move).open
    return gone and numbers(other)[0] != at.number and at.number in at.table.after(other).open


@means(
    "{worse} covers (a partner[’']s|your) end; {better} leaves it",
    "el {worse} mata (esa punta, que es de la pareja|tu punta); el {better} la respeta",
)
def spares_a_partner(at):
    mover = at.table.turn
    return at.who in at.table.side(mover) - {mover} and covers(at, at.worse, at.better)


@means(
    "{better} covers (that|your) end; {worse} leaves it",
    "el {better} mata (esa|tu) punta; el {worse} [st]e la deja",
)
def covers_an_opponent(at):
    return at.who not in at.table.side(at.table.turn) and covers(at, at.better, at.worse)


@means(
    r"after {worse}, no tile in hand fits either end\. After {better}, {n} do(es)?",
    "{worse} keeps no tile that fits either end; {better} keeps {n}",
    r"con el {worse} no queda en la mano ninguna ficha que pegue\. Con el {better}, {n}",
)
def keeps_a_move(at):
    return not fitting(at, at.worse) and len(fitting(at, at.better)) == at.n


@means(
    "{better} leaves a long suit open, with {n} more {number} in hand",
    "{better} leaves {number} open, with {n} more of them in hand",
    "el {better} deja abierto un palo largo, con {n} {number} más en la mano",
)
def leaves_a_long_suit(at):
    more = at.number in numbers(at.better) and len(showing(left(at, at.better), at.number)) == at.n
    return more and at.n > 1 and at.number in at.table.after(at.better).open


@means(
    "{better} gets rid of {n} more pips( than {worse})?",
    "el {better} suelta {n} puntos más que el {worse}",
)
def sheds_pips(at):
    return pips([tile_of(at.better)]) - pips([tile_of(at.worse)]) == at.n


def bonus_for(at, move, last):
    """What the mover would earn by going out with `last`, on the ends that a move leaves."""
    then, seat = at.table.after(move), at.table.turn
    racks = tuple((last,) if s == seat else rack for s, rack in enumerate(then.racks))
    return replace(then, racks=racks, turn=seat).after("{}-{}".format(*last)).bonus


@means(
    "after {better}, the last tile fits both ends: if they stay, (the )?{tile} is a capicú, "
    "worth {n} more",
    "con el {better}, la última ficha pega por las dos puntas: si no cambian, el {tile} es capicú "
    "y vale {n} más",
)
def keeps_a_capicu(at):
    def ready(move):
        last, *more = left(at, move)
        return not more and last[0] != last[1] and set(last) == at.table.after(move).open

    kept = left(at, at.better) == (at.tile,) and ready(at.better) and not ready(at.worse)
    return kept and bonus_for(at, at.better, at.tile) == at.n


@means(
    "{better} keeps (the double blank|0-0): going out with it is a chuchazo, worth {n} more",
    "el {better} guarda el doble blanco: dominar con él es chuchazo y vale {n} más",
)
def keeps_a_chuchazo(at):
    kept = (0, 0) in left(at, at.better) and (0, 0) not in left(at, at.worse)
    alive = not never_laid(at.table.after(at.better), (0, 0))
    return kept and alive and bonus_for(at, at.better, (0, 0)) == at.n


@means(
    r"\[{tile}\] hard end: only this tile fits the {number}",
    r"\[{tile}\] punta firme: solo esta ficha pega en el {number}",
)
def is_a_hard_end(at):
    return at.number in at.table.open and showing(at.table.unplayed, at.number) == [at.tile]


@means("and it is yours", "y es tuya")
def is_yours(at):
    return at.tile in at.table.racks[at.reader]


@means("and it is not yours", "y no es tuya")
def is_not_yours(at):
    return not is_yours(at)


@means(
    r"\[{tile}\] dead double: it can never be laid",
    r"\[{tile}\] doble ahorcado: ya no se puede poner",
)
def is_dead(at):
    return never_laid(at.table, at.tile)


@means("no clues yet.*", "todavía no hay pistas.*")
def has_no_clues(at):
    table = at.table
    hard = any(len(showing(table.unplayed, number)) == 1 for number in table.open)
    passes = any(done.move == "pass" and done.seat != at.reader for done in table.past)
    return not (hard or passes or any(never_laid(table, tile) for tile in table.unplayed))


def counted(at, tiles):
    return [int(n) for n in at.counts.split()] == [len(showing(tiles, n)) for n in range(7)]


@means("(yours|tuyas) {counts}")
def counts_yours(at):
    return counted(at, at.table.racks[at.reader])


@means("(unseen|ocultas) {counts}")
def counts_unseen(at):
    return counted(at, set(at.table.unplayed) - set(at.table.racks[at.reader]))


@means("{who} has")
def holder(at):
    at.held = at.table.racks[at.who]
    return at.who != at.reader


@means("(boneyard|pozo) has")
def boneyard(at):
    at.held = at.table.boneyard
    return bool(at.held)


@means(r"\[{tile}\] {n}%")
def may_hold(at):
    unseen = at.tile in at.table.unplayed and not is_yours(at)
    return unseen and (at.n < 100 or at.tile in at.held)
