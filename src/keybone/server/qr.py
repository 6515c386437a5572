"""Drawing a QR code. Apart from the routes, so that a worker process need not load them."""

import segno

SECONDS_A_LETTER = 0.00015


def qr_image(url: str) -> str:
    # Black on white with a margin, or a phone cannot read it off a dark page.
    image: str = segno.make_qr(url, error="m").svg_data_uri(scale=8, light="white", border=4)
    return image


def qr_images(urls: list[str]) -> list[str]:
    return list(map(qr_image, urls))
