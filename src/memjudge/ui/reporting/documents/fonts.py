"""An installed font for a report's picture."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont

from memjudge.errors import InputError
from memjudge.text import Text

# Pillow looks for a bare name in the system's font folders. Each is a regular file and its bold one.
_CHINESE = (
    ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ("NotoSansCJKsc-Regular.otf", "NotoSansCJKsc-Bold.otf"),
    ("NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf"),
    ("SourceHanSansSC-Regular.otf", "SourceHanSansSC-Bold.otf"),
    ("msyh.ttc", "msyhbd.ttc"),
    ("Hiragino Sans GB.ttc", None),
    ("STHeiti Light.ttc", "STHeiti Medium.ttc"),
    ("wqy-microhei.ttc", None),
    ("wqy-zenhei.ttc", None),
    ("simhei.ttf", None),
)
_LATIN = (
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("arial.ttf", "arialbd.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
)
_HAN = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_FACES_IN_A_FILE = 10


class Typeface(NamedTuple):
    regular: FreeTypeFont
    bold: FreeTypeFont


def typeface_for(text: str, chosen: Path | None) -> Typeface:
    if chosen:
        if not (font := _opened(str(chosen.expanduser()))):
            raise InputError(Text("error.font_file", file=chosen))
        return Typeface(font, font)
    for regular, bold in _CHINESE if _HAN.search(text) else (*_CHINESE, *_LATIN):
        if font := _opened(regular):
            return Typeface(font, (bold and _opened(bold)) or font)
    raise InputError(Text("error.font"))


@cache
def _opened(name: str) -> FreeTypeFont | None:
    """A collection's first face is often Japanese, whose characters look wrong to Chinese readers."""
    faces = []
    with suppress(OSError):
        faces.append(ImageFont.truetype(name))
        for index in range(1, _FACES_IN_A_FILE):
            faces.append(faces[0].font_variant(index=index))
    return next(
        (face for face in faces if (face.getname()[0] or "").endswith(" SC")), faces[0] if faces else None
    )
