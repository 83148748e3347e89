"""Write the style sheet for a site's own colours, adjusted to keep text readable."""

from anchorpress.model.edition import Branding

Colour = tuple[int, ...]

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
# The lowest-contrast surfaces that links stand on in the light and in the dark scheme.
_LIGHT_SURFACE, _DARK_SURFACE = (228, 232, 236), (52, 58, 68)
_DEFAULT_PRIMARY, _DEFAULT_LINK = "#1b3a4b", "#14597f"  # as in site.css
_READABLE = 4.5  # WCAG 2, level AA


def brand_style(branding: Branding) -> bytes:
    rules = []
    if branding.primary:
        primary = _parse(branding.primary)
        ink = max(_WHITE, _BLACK, key=lambda ink: contrast(ink, primary))
        rules.append(f"body {{ --ap-brand: {_hex(primary)}; --ap-on-brand: {_hex(ink)}; }}")
    if link := branding.accent or branding.primary:
        light = _readable(_parse(link), _LIGHT_SURFACE, _BLACK)
        dark = _readable(_parse(link), _DARK_SURFACE, _WHITE)
        rules.append(f"body {{ --ap-link: {_hex(light)}; }}")
        rules.append(
            f'@media screen {{ body[data-md-color-scheme="slate"] {{ --ap-link: {_hex(dark)}; }} }}'
        )
    return ("\n".join(rules) + "\n").encode()


def print_colours(branding: Branding) -> dict[str, str]:
    """For the PDFs: the brand's colour, the ink on it, and both colours as text on white."""
    primary = _parse(branding.primary or _DEFAULT_PRIMARY)
    link = _parse(branding.accent or branding.primary or _DEFAULT_LINK)
    return {
        "brand": _hex(primary),
        "on-brand": _hex(max(_WHITE, _BLACK, key=lambda ink: contrast(ink, primary))),
        "heading": _hex(_readable(primary, _LIGHT_SURFACE, _BLACK)),
        "link": _hex(_readable(link, _LIGHT_SURFACE, _BLACK)),
    }


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: Colour, surface: Colour, towards: Colour) -> Colour:
    """The colour, mixed with as little of `towards` as makes it readable on the surface."""
    mixes = (
        tuple(round(a + (b - a) * step / 20) for a, b in zip(colour, towards, strict=True))
        for step in range(21)
    )
    return next(mix for mix in mixes if contrast(mix, surface) >= _READABLE)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parse(colour: str) -> Colour:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
