"""A picture of the table as an SVG image, for notebooks. The colours are the app's."""

from collections.abc import Iterator
from html import escape
from textwrap import wrap

from keybone.game.line import Row
from keybone.game.picture import Holding, Picture

_FELT, _IVORY, _INK, _BACK, _GOLD = "#14503a", "#f8f1de", "#1c1a16", "#a99a76", "#f5c04a"
_WIDTH, _MARGIN, _TEXT_ROW, _LETTERS_A_ROW = 720, 16, 20, 84
# A tile is two squares. These are the squares' sides.
_HELD, _LAID = 18, 26
_RACK_FROM = _MARGIN + 80
# Each number's pips, on a square of three by three.
_PIPS = ("", "4", "26", "246", "0268", "02468", "012678")


def as_svg(picture: Picture) -> str:
    parts, top = [], _MARGIN
    for row in wrap(picture.heading, _LETTERS_A_ROW):
        parts.append(_text(_MARGIN, top + _TEXT_ROW / 2, row, 'font-weight="bold"'))
        top += _TEXT_ROW
    if picture.line.tiles:
        parts += _line(picture.line, top + _MARGIN + _LAID)
        top += 2 * _LAID + _MARGIN
    top += _MARGIN
    for holding in picture.holdings:
        parts += _holding(holding, top)
        top += 2 * _HELD + _MARGIN // 2
    for row in wrap(" ".join(picture.story), _LETTERS_A_ROW):
        parts.append(_text(_MARGIN, top + _TEXT_ROW / 2, row))
        top += _TEXT_ROW
    height = top + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="14" fill="{_IVORY}">'
        f'<rect width="{_WIDTH}" height="{height}" rx="12" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


def _line(line: Row, middle: float) -> Iterator[str]:
    """In one straight row, with the doubles across it. A long line gets smaller tiles."""
    squares = sum(1 if left == right else 2 for left, right in line.tiles)
    side = min(_LAID, (_WIDTH - 2 * _MARGIN) / squares)
    x = (_WIDTH - squares * side) / 2
    for place, (left, right) in enumerate(line.tiles):
        upright = left == right
        width, reach = (side, side) if upright else (2 * side, side / 2)
        yield _tile((left, right), x, middle - reach, side, upright)
        if place == line.newest:
            yield f'<circle cx="{x + width / 2:.1f}" cy="{middle + reach + 6:.1f}" r="2.5"/>'
        x += width


def _holding(holding: Holding, top: float) -> Iterator[str]:
    style = f'fill="{_GOLD}" font-weight="bold"' if holding.on_turn else ""
    yield _text(_MARGIN, top + _HELD, holding.name, style)
    x = _RACK_FROM
    for tile in (*holding.face_up, *[None] * holding.face_down):
        yield _tile(tile, x, top, _HELD, upright=True)
        x += _HELD + 4
    if holding.note:
        yield _text(x + 4, top + _HELD, holding.note)


def _tile(numbers: tuple[int, int] | None, x: float, y: float, side: float, upright: bool) -> str:
    """Face down, if it has no numbers. It is drawn lying, on squares of 12, and then placed."""
    turn = " translate(12) rotate(90)" if upright else ""
    face = f'<rect width="24" height="12" rx="1.5" fill="{_IVORY if numbers else _BACK}" '
    face += f'stroke="{_INK}" stroke-width="0.5"/>'
    if numbers:
        face += f'<path d="M12 1.5v9" stroke="{_BACK}" stroke-width="0.6"/>'
        for half, number in enumerate(numbers):
            for down, across in (divmod(int(spot), 3) for spot in _PIPS[number]):
                face += f'<circle cx="{12 * half + 3 + 3 * across}" cy="{3 + 3 * down}" r="1.15"/>'
    placed = f"translate({x:.1f} {y:.1f}) scale({side / 12:.3f}){turn}"
    return f'<g transform="{placed}" fill="{_INK}">{face}</g>'


def _text(x: float, middle: float, text: str, style: str = "") -> str:
    return f'<text x="{x}" y="{middle + 5}" {style}>{escape(text)}</text>'
