"""A tournament that is run by the API, for the hall's pages to follow."""

import random

from tests.tournaments.organiser import Organiser

FIRST = ("José", "Carmen", "Ángel", "Winston", "María de los Á.", "Iris", "Luis", "Marcia", "Ñeco")
LAST = ("Peña", "Rivera", "Williamson", "Ortiz", "Campbell", "Díaz", "Montemayor", "Cruz")


def roster(count, names_each):
    """Names of every length up to the limit."""
    people = [f"{FIRST[n % len(FIRST)]} {LAST[n % len(LAST)]}" for n in range(count * names_each)]
    usual = len(FIRST) * len(LAST)
    names = [name[:20] if n < usual else f"{name[:15]} {n}" for n, name in enumerate(people)]
    return [names[n : n + names_each] for n in range(0, len(names), names_each)]


class Event(Organiser):
    def __init__(self, site, entrants, game="doscientos", format="swiss", **options):
        plan = {"name": "Copa San Sebastián", "game": game, "format": format, **options}
        super().__init__(site, entrants, **plan)
        self.rng, self.url = random.Random(1), f"{site}/tv/{self.watch}"

    def play(self, number):
        """Pair a round if need be, and give a result to each table that has none."""
        target = self.view()["target"]
        for table, meeting in enumerate(self.pair(number)["tables"], 1):
            if meeting["score"] is None:
                score = [self.rng.randrange(target or 99) for _ in meeting["sides"]]
                score[self.rng.randrange(len(score))] = target or 120
                self.score(number, table, score)

    def write(self, number, table, *hands):
        """Start a table's score sheet with these hands."""
        self.desk.sheet(number, table).write(*hands).raise_for_status()
