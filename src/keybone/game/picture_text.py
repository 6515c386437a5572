"""A picture of the table, in plain ASCII characters and words."""

from collections.abc import Iterable

from keybone.game.picture import Holding, Picture

_TILES_A_ROW = 14


def as_text(picture: Picture) -> str:
    tiles = picture.line.tiles
    rows = [tiles[start : start + _TILES_A_ROW] for start in range(0, len(tiles), _TILES_A_ROW)]
    line = "  " + "-\n -".join(tiles_text(row, "") for row in rows) if rows else ""
    holdings = "\n".join(map(_holding, picture.holdings))
    return "\n\n".join(filter(None, [picture.heading, line, holdings, " ".join(picture.story)]))


def tiles_text(tiles: Iterable[tuple[int, int]], between: str = " ") -> str:
    return between.join(f"[{left}|{right}]" for left, right in tiles)


def _holding(holding: Holding) -> str:
    hidden = holding.face_down
    tiles = f"{hidden} tile{'s' * (hidden != 1)}" if hidden else tiles_text(holding.face_up)
    said = ", ".join(filter(None, [tiles, holding.note]))
    return f"{'>' if holding.on_turn else ' '} {holding.name}: {said}"
