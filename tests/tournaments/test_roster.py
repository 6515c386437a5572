"""Rosters as people paste them."""

import json
import random

import pytest

from keybone.game import KeyboneError
from keybone.tournaments.roster import checked_names, read_roster

PAIRS = [["Ann-Marie", "Ben"], ["Ana", "Inés"], ["José Díaz Jr.", "O'Neil"]]
SINGLES = [["Ann-Marie"], ["Domingo"], ["Ana E Rivera"]]


def read(text, each=2):
    return read_roster(text, each, 20)


def names(roster):
    return [entrant["names"] for entrant in roster["entrants"]]


def faults(roster):
    return {each["line"]: each["fault"] for each in roster["entrants"] if each["fault"]}


def written(shape, entrants=PAIRS, between="\n"):
    return between.join(shape.format(*each, n=n) for n, each in enumerate(entrants, 1))


def assert_clean(roster, entrants=PAIRS, title=None, skipped=()):
    assert (names(roster), faults(roster), roster["title"]) == (entrants, {}, title)
    assert [each["line"] for each in roster["skipped"]] == list(skipped)


JOINS = [" & ", "&", " and ", " AND ", " y ", " Y ", " con ", " / ", "/", " + ", " - ", " – ", "- "]
JOINS += ["\t", ",", ", ", ";", " | ", "\t\t", "\u00a0&\u00a0", "    "]
AROUND = [
    *("{n}. X", "{n}.X", "{n}) X", "({n}) X", "#{n} X", "{n} - X", "{n}-X", "{n}.- X", "{n}: X"),
    *("{n} X", "0{n}. X", "{n}\ufe0f\u20e3 X", "🔟X", "Pareja {n}: X", "No. {n} X"),
    *("- X", "• X", "* X", "👉🏽 X", "✅ X", "- {n}. X", "\u2060{n}.\u2060 \u2060X", "  X  "),
    *("*X*", "_X_", "*{n}. X*", "{n}. *X*", "*{n}.* X", "“X”", '"X"'),
    *("X ✅", "X✔️", "X 👍🏾", "*X* ✅", "X (paid)", "X - pagado", "X,", "X;"),
    *("X paid", "X pagó ✅", "X ✅ ya pagaron", "X: confirmed", "X - not paid", "X Paid $10."),
    *("[12/3, 9:41] Ann: X", "[9:41 p.\u202fm., 12/3/2026] +1 (787) 555-0100: {n}. X"),
    *("12/3/26, 9:41 PM - Ann Lee: X", "\u200e[12/03/2026, 09:41:07] Ann: X"),
    *("X 787-555-010{n}", "X (787) 555-010{n}", "X - +1 876 555 010{n}", "X <a{n}@example.com>"),
    *("{n}\tX", "{n},X", "{n};X;a.b{n}@example.com;7875550100", "\tX\t$10\tTRUE", '"{n}","X"'),
]


@pytest.mark.parametrize("join", JOINS)
def test_two_names_are_parted(join):
    assert_clean(read(written("{0}" + join + "{1}")))
    assert_clean(read(written("{n}. {0}" + join + "{1} ✅")))


@pytest.mark.parametrize("shape", AROUND)
def test_what_surrounds_the_names_is_dropped(shape):
    assert_clean(read(written(shape.replace("X", "{0} & {1}"))))
    assert_clean(read(written(shape.replace("X", "{0}"), SINGLES), 1), SINGLES)


@pytest.mark.parametrize("between", ["\r\n", "\r", "\n\n \n", "\n,,\n", "\u2028", ", ", "; "])
def test_what_lies_between_entrants(between):
    assert_clean(read("\ufeff" + written("{0} & {1}", between=between)))
    assert_clean(read(written("{0}", SINGLES, between), 1), SINGLES)


def test_all_on_one_line():
    assert_clean(read(written("{n}. {0} y {1}", between=" ")))
    assert_clean(read(written("{0}, {1}", between="; ")))
    assert_clean(read("Torneo: " + written("{n}) {0}, {1}", between=" ")), title="Torneo")
    assert names(read("Ann, Ben, Cal and Dee.", 1)) == [["Ann"], ["Ben"], ["Cal"], ["Dee"]]


def test_e_joins_only_before_the_sound_of_i():
    roster = read("Ana e Inés\nEVA E HILDA\nLuz E Irizarry & Tito\nMaría E Rivera")
    assert names(roster)[:3] == [["Ana", "Inés"], ["EVA", "HILDA"], ["Luz E Irizarry", "Tito"]]
    assert list(faults(roster)) == [4]


def test_what_belongs_to_a_name_stays():
    kept = ["50 Cent", "Ann (2)", 'José "Cheo" Díaz', "Ann B.", "Tito 🌴", "=1a", "2Pac", "李"]
    assert names(read("\n".join(kept), 1)) == [[name] for name in kept]
    assert names(read('"Díaz, Ana","Paz, Luis"\nCal,Dee'))[0] == ["Díaz, Ana", "Paz, Luis"]


@pytest.mark.parametrize(
    ("top", "shape", "title"),
    [
        ("Torneo de dominó", "{0} y {1}", "Torneo de dominó"),
        ("*Los Primos*", "{0} y {1}", "Los Primos"),
        ("Los Primos:", "{0} y {1}", "Los Primos"),
        ("Los Primos", "{n}. {0} y {1}", "Los Primos"),
        ("# Los Primos", "{0} y {1}", "Los Primos"),
        ("Saturday Cup,,", "{n},{0},{1}", "Saturday Cup"),
        ("Domino Club - Saturday", "{0} y {1}", "Domino Club - Saturday"),
        ("[12/3, 9:41] Ann: Saturday list", "{0} y {1}", "Saturday list"),
    ],
)
def test_a_title(top, shape, title):
    assert_clean(read(f"{top}\n\n{written(shape)}"), title=title)


def test_a_first_line_that_may_be_an_entrant_is_no_title():
    assert faults(read("Zoe\n" + written("{0} & {1}"))) == {
        1: {"code": "wrong-name-count", "params": {"wanted": 2, "given": 1}}
    }
    assert names(read("Domino Dan & Zoe\n" + written("{n}. {0} & {1}")))[0] == ["Domino Dan", "Zoe"]
    for above in "Zoe\n2. Ann\n3. Ben", "Zoe\nYul\n1. Ann\n2. Ben", "Zoe\n- Ann\n- Ben":
        assert read(above, 1)["skipped"][0] == {"line": 1, "text": "Zoe"}
    assert names(read("Player 1\nPlayer 2", 1)) == [["Player 1"], ["Player 2"]]


@pytest.mark.parametrize(
    ("header", "shape"),
    [
        ("Player 1,Player 2", "{0},{1}"),
        ("#\tNombre\tPareja\tTeléfono", "{n}\t{0}\t{1}\t555-0100"),
        ("Team name;Player A;Player B;Club;Shirt", "Lions {n};{0};{1};Ponce;XL"),
        ("Pareja,Pueblo", "{0} y {1},Ponce"),
        ("Team,Players", "Lions {n},{0} & {1}"),
        ("Names", "{0} & {1}"),
        ("| Name | Partner |", "| {0} | {1} |"),
    ],
)
def test_a_header_says_which_columns_hold_names(header, shape):
    assert_clean(read(f"{header}\n{written(shape)}"), skipped=[1])
    assert_clean(read(f"Copa\n{header}\n{written(shape)}\n{header}"), title="Copa", skipped=[2, 6])


@pytest.mark.parametrize("mark", ["{n}. ", "• "])
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Saturday 9 January, 2pm", "See you there, thanks!"),
        ("Sábado 9 de enero, 2pm", "Gracias, Millo"),
        ("Food & drinks at 2", "Saturday and Sunday"),
    ],
)
def test_the_chat_around_a_list_is_skipped(mark, above, below):
    for shape, entrants in ("{0} & {1}", PAIRS), ("{0}", SINGLES):
        text = f"Club Tournament\n{above}\n{written(mark + shape, entrants)}\n{below}"
        assert_clean(read(text, len(entrants[0])), entrants, "Club Tournament", [2, 6])


def test_a_line_without_its_number_is_entered_or_listed():
    roster = read("1. Ann & Ben\ncal, dee\n3. Eva & Fay\nGus y Luz de Paz pagó\nivy & jo")
    entered = [["Ann", "Ben"], ["cal", "dee"], ["Eva", "Fay"], ["Gus", "Luz de Paz"]]
    assert_clean(roster, entered, skipped=[5])
    assert len(names(read("\n".join(["✅ Ann", "✅ Ben", *"CDEFGHIJK"]), 1))) == 11


def test_odd_names_stay_whole_beside_an_and():
    odd = [["=1+1", "Bob"], ["<b>x</b>", "AC/DC"]]
    assert_clean(read(written("{0} & {1}", odd)), odd)
    assert_clean(read(written("{0} y {1}", odd)), odd)
    assert list(faults(read("Ann & Ben - Ponce\nCal / Dee & Eva"))) == [1, 2]


def test_surnames_in_their_own_column():
    assert names(read("Last name,First name\nLee,Ann\nPaz,Ann", 1)) == [["Ann Lee"], ["Ann Paz"]]


def test_whatever_is_left_out_is_listed():
    text = (
        "Torneo\nFecha: 12 de marzo\n1. Ann & Ben\n2. ~Cal & Dee~\n3.\n-----\nReserves:\nEve & Fay"
    )
    roster = read(text)
    assert_clean(roster, [["Ann", "Ben"], ["Eve", "Fay"]], "Torneo", [2, 4, 5, 6, 7])
    assert roster["skipped"][1]["text"] == "2. ~Cal & Dee~"


@pytest.mark.parametrize(
    ("line", "code", "params"),
    [
        ("Cal & \uff21NN", "name-twice", {"name": "\uff21NN", "line": 1}),
        ("Cal & cal", "name-twice", {"name": "cal", "line": 3}),
        ("Cal & ?", "wrong-name-count", {"wanted": 2, "given": 1}),
        ("Ann-Marie", "wrong-name-count", {"wanted": 2, "given": 1}),
        ("Cal & Dee and Gus", "wrong-name-count", {"wanted": 2, "given": 3}),
        ("Lions: Cal & Dee", "wrong-name-count", {"wanted": 2, "given": 3}),
        ("Cal, Dee, Gus, Hal", "wrong-name-count", {"wanted": 2, "given": 4}),
        ("Cal & " + "e" * 21, "bad-name", {"limit": 20}),
        ("Cal & D\0e", "bad-name", {"limit": 20, "character": "U+0000"}),
    ],
)
def test_a_fault_is_beside_its_line(line, code, params):
    roster = read(f"Ann & Ben\n\n{line}\nEve & Fay")
    assert faults(roster) == {3: {"code": code, "params": params}}
    assert len(roster["entrants"]) == 3


def test_a_stray_tab_does_not_recut_a_row_of_commas():
    assert faults(read("Ann,Ben\nCal\tRoy,Dee\nEve,Fay"))[2]["code"] == "bad-name"


def test_two_names_where_one_is_wanted():
    assert list(faults(read("Ann\nAna y Luis\nDíaz, Eva\nCal", 1))) == [2, 3]


@pytest.mark.parametrize("between", ["\n", ", "])
def test_the_limit(between):
    field = [f"A{n} & B{n}" for n in range(100_000)]
    assert len(names(read(between.join(field[:512])))) == 512
    for size in 513, 100_000:
        with pytest.raises(KeyboneError) as refusal:
            read(between.join(field[:size]))
        assert (refusal.value.code, refusal.value.params) == ("too-many-entrants", {"most": 512})


def test_no_line_with_a_name_vanishes_and_what_passes_can_be_entered():
    lot = random.Random(1)
    bits = [*JOINS, "Zed", "Zed", "Yan", "1. ", "*", "~", '"', ":", "✅", "\ud800", "Name", "7"]
    for _ in range(1500):
        lines = ["".join(lot.choices(bits, k=lot.randint(0, 6))) for _ in range(4)]
        each = lot.choice([1, 2])
        roster = read("\n".join(lines), each)
        json.dumps(roster, ensure_ascii=False).encode()
        told = {entry["line"] for entry in (*roster["entrants"], *roster["skipped"])}
        lost = [line for n, line in enumerate(lines, 1) if "Zed" in line and n not in told]
        assert len(lost) <= ("Zed" in (roster["title"] or "")), lines
        good = [tuple(entry["names"]) for entry in roster["entrants"] if not entry["fault"]]
        assert checked_names(good, each, 20) == good


def test_names_from_a_program_are_tidied_and_never_parted():
    given = [[" Ana  y Luis ", "Ine\u0301s\u200e"]]
    assert checked_names(given, 2, 20) == [("Ana y Luis", "Inés")]


@pytest.mark.parametrize(
    ("second", "code"),
    [
        (["Cal", "ann"], "name-twice"),
        (["Cal", "zoe"], "name-twice"),
        (["Cal", " "], "wrong-name-count"),
        (["Cal", "D\ne"], "bad-name"),
        (["Cal", "e" * 1_000_000], "bad-name"),
    ],
)
def test_a_refusal_names_the_entrant(second, code):
    with pytest.raises(KeyboneError) as refusal:
        checked_names([["Ann", "Ben"], second], 2, 20, taken=["Zoe"])
    assert (refusal.value.code, refusal.value.params["entrant"]) == (code, 1)
