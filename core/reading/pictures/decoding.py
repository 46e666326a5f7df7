"""From a file that anyone may have sent to upright RGB pixels of a bounded size."""

import warnings
from io import BytesIO
from math import ceil, sqrt

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from core.reading.pictures.errors import PictureError
from core.reading.pictures.limits import FORMATS, LARGEST_FILE, MOST_PIXELS
from core.reading.pictures.memory import available_bytes, bytes_to_decode

_WORKING_PIXELS = 2_500_000
_LONGEST_SIDE = 4096
_SHORTEST_SIDE = 12
"""Three rows of marks need more pixels than this."""
_BAND = 64
"""The rows of the result that are made at a time."""
_SHARE_OF_MEMORY = 0.5
"""The rest is for searches that begin meanwhile, and for the programs' code, which counts as available."""
_SMALL = 32 * 2**20
"""Reading any picture takes more than this, so a smaller one would not help."""


def decode(data: bytes) -> Image.Image:
    """The file's first frame. A file past the limits is refused from its header."""
    if len(data) > LARGEST_FILE:
        raise PictureError("bad-picture", cause="bytes")
    try:
        # Pillow warns of sizes that are refused here anyway, and of flaws in metadata that it gets past.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as file:
            return _pixels(file)
    except (PictureError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise PictureError("bad-picture", cause="pixels") from None
    except UnidentifiedImageError:
        raise PictureError("bad-picture", cause="format") from None
    except Exception as error:  # Pillow's decoders have no common error for a damaged file.
        raise PictureError("bad-picture", cause="damaged") from error


def _pixels(file: Image.Image) -> Image.Image:
    if file.width * file.height > MOST_PIXELS:
        raise PictureError("bad-picture", cause="pixels")
    factor = _reduction(file)
    if min(file.size) < _SHORTEST_SIDE * factor:
        raise PictureError("no-board")
    needed = bytes_to_decode(file)
    if needed > _SMALL and needed > _SHARE_OF_MEMORY * available_bytes():
        raise PictureError("bad-picture", cause="memory")
    file.draft(None, (file.width // factor, file.height // factor))
    image = _opaque(_reduced(file))
    image.getexif()[ExifTags.Base.Orientation] = file.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(image)


def _reduction(image: Image.Image) -> int:
    return ceil(max(sqrt(image.width * image.height / _WORKING_PIXELS), max(image.size) / _LONGEST_SIDE))


def _reduced(file: Image.Image) -> Image.Image:
    """Converted and shrunk a band at a time, so that there is never a second copy at full size."""
    factor = _reduction(file)
    mode = "RGBA" if file.has_transparency_data else "RGB"
    image = Image.new(mode, (ceil(file.width / factor), ceil(file.height / factor)))
    for row in range(0, image.height, _BAND):
        band = file.crop((0, row * factor, file.width, min(file.height, (row + _BAND) * factor)))
        if band.mode == "I;16":  # converting it as it is would clip all but the darkest greys to white
            band = band.point(lambda level: level / 256)
        image.paste(band.convert(mode).reduce(factor), (0, row))
    return image


def _opaque(image: Image.Image) -> Image.Image:
    """On white, black or grey, whichever hides the least of what is drawn."""
    if image.mode == "RGB":
        return image
    counts = image.convert("L").histogram(image.getchannel("A"))
    level = min((255, 0, 128), key=lambda level: sum(counts[max(0, level - 48) : level + 48]))
    backdrop = Image.new("RGB", image.size, (level,) * 3)
    backdrop.paste(image, mask=image)
    return backdrop
