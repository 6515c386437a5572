"""The calibration plot in the docs, as SVG."""

from typing import NamedTuple

SIDE, LEFT, TOP = 300, 60, 20


class Tenth(NamedTuple):
    turns: int
    predicted: float
    won: float


def point(predicted: float, won: float) -> tuple[float, float]:
    return round(LEFT + SIDE * predicted / 100, 1), round(TOP + SIDE * (1 - won / 100), 1)


def path(*corners: tuple[float, float]) -> str:
    return "M" + "L".join("{} {}".format(*point(*corner)) for corner in corners)


def plot(tenths: list[Tenth]) -> str:
    band = path((0, 0), (5, 0), (100, 95), (100, 100), (95, 100), (0, 5))
    parts = ['<rect width="380" height="370" fill="#fff"/>', f'<path d="{band}" fill="#dcebe2"/>']
    for mark in range(0, 101, 20):
        x, y = point(mark, mark)
        grid = path((mark, 0), (mark, 100)) + path((0, mark), (100, mark))
        parts.append(f'<path d="{grid}" stroke="#ccc"/>')
        parts.append(f'<text x="{x}" y="338">{mark}</text><text x="44" y="{y + 4}">{mark}</text>')
    parts.append(f'<path d="{path((0, 0), (100, 100))}" stroke="#789" stroke-dasharray="4"/>')
    for tenth in tenths:
        x, y = point(tenth.predicted, tenth.won)
        parts.append(f'<circle cx="{x}" cy="{y}" r="4.5" fill="#14532d"/>')
    parts.append('<text x="210" y="360">Predicted chance (%)</text>')
    parts.append('<text transform="translate(18 170) rotate(-90)">Hands won (%)</text>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="380" height="370" text-anchor="middle" '
        'font-family="sans-serif" font-size="13">\n' + "\n".join(parts) + "\n</svg>\n"
    )
