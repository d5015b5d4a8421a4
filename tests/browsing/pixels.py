"""What the player sees, as grey pictures: 0 is black and 255 is white."""

from io import BytesIO

import pypdfium2
from PIL import Image

_PIXELS_PER_POINT = 1.5


def grey_screen(page):
    return Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("L")


def printed_pages(page):
    """Print with backgrounds off, and return each page's text and picture."""
    document = pypdfium2.PdfDocument(page.pdf(format="A4", print_background=False))
    return [
        (
            sheet.get_textpage().get_text_range(),
            sheet.render(_PIXELS_PER_POINT).to_pil().convert("L"),
        )
        for sheet in document
    ]


def dark_share(picture):
    return sum(picture.histogram()[:80]) / (picture.width * picture.height)
