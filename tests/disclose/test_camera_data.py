"""A published picture loses its camera data, and keeps its pixels and orientation."""

import base64
import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageSequence, PngImagePlugin

from anchorpress.disclose.camera_data import UnreadablePictureError, without_camera_data

from helpers import habits
from helpers.leaks import found_in, marker
from helpers.specimens import SETTINGS, TERM
from helpers.vaults import files_of, run

SECRET = marker("secret")


def opened(content):
    return Image.open(io.BytesIO(content))


def saved(picture, kind, **more):
    file = io.BytesIO()
    picture.save(file, kind, **more)
    return file.getvalue()


def frames(content):
    return [frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(opened(content))]


def assert_cleaned(original, orientation=1):
    assert SECRET.encode() in original
    content = without_camera_data(original).content
    assert SECRET.encode() not in content
    assert frames(content) == frames(original)
    kept = {ExifTags.Base.Orientation: orientation} if orientation > 1 else {}
    assert dict(opened(content).getexif()) == kept
    return content


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_only_pixels_and_orientation_stay(kind, orientation):
    assert_cleaned(habits.photograph(kind, SECRET, orientation), orientation)


@pytest.mark.parametrize("more", [{}, {"progressive": True}, {"quality": 3}])
def test_a_jpeg_loses_its_comment_its_preview_and_what_follows_its_end(more):
    preview = habits.photograph("JPEG", SECRET)
    original = habits.photograph("JPEG", SECRET, 6, comment=SECRET, icc_profile=b"\xff\xd9", **more)
    photoshop = b"\xff\xed" + struct.pack(">H", len(preview) + 2) + preview
    content = assert_cleaned(original[:2] + photoshop + original[2:] + preview + b"ftypmp42", 6)
    assert opened(content).info["icc_profile"] == b"\xff\xd9" and b"ftyp" not in content


def test_a_phones_second_picture_is_removed():
    original = habits.photograph("MPO", SECRET, save_all=True, append_images=[habits.pixels()])
    content = without_camera_data(original).content
    assert SECRET.encode() not in content and frames(content) == frames(original)[:1]


def test_a_cmyk_jpeg_keeps_its_colours():
    assert_cleaned(saved(habits.pixels().convert("CMYK"), "JPEG", comment=SECRET))


@pytest.mark.parametrize("mode", ["P", "LA", "I;16"])
def test_a_png_loses_its_texts_and_keeps_its_image_data(mode):
    picture, info = habits.pixels().convert("L").convert(mode), PngImagePlugin.PngInfo()
    info.add_text("Author", SECRET)
    info.add(b"zTXt", b"Place\0\0" + zlib.compress(SECRET.encode()))
    info.add(b"caBX", SECRET.encode(), after_idat=True)
    content = assert_cleaned(saved(picture, "PNG", pnginfo=info) + SECRET.encode())
    assert content == saved(picture, "PNG")


@pytest.mark.parametrize(("kind", "field"), [("GIF", "comment"), ("WEBP", "xmp")])
def test_an_animation_keeps_its_frames_and_their_times(kind, field):
    more = {"save_all": True, "append_images": [habits.pixels().rotate(180)], "duration": [40, 90]}
    content = assert_cleaned(saved(habits.pixels(), kind, **more, **{field: SECRET.encode()}))
    shown = ImageSequence.Iterator(opened(content))
    assert [frame.convert("RGB").info["duration"] for frame in shown] == [40, 90]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF"])
def test_a_picture_without_metadata_is_published_as_it_is(kind):
    original = saved(habits.pixels(), kind)
    assert without_camera_data(original) == (original, None)


def test_a_jpeg_loses_the_metadata_between_its_scans():
    original = saved(habits.pixels(), "JPEG", progressive=True)
    at = original.rindex(b"\xff\xda")
    comment = b"\xff\xfe" + struct.pack(">H", len(SECRET) + 2) + SECRET.encode()
    assert assert_cleaned(original[:at] + comment + original[at:]) == original


def test_a_photograph_passes_however_large_and_whatever_its_camera_wrote(monkeypatch):
    damaged = habits.photograph("JPEG", SECRET).replace(b"Exif\0\0MM", b"Exif\0\0XX")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10)
    assert without_camera_data(damaged).content == saved(habits.pixels(), "JPEG")


@pytest.mark.parametrize(
    "head", ["image/jpeg", "IMAGE/JPEG;charset=utf-8", "application/octet-stream"]
)
def test_a_drawing_loses_all_that_no_reader_sees(head):
    photograph = base64.encodebytes(habits.photograph("JPEG", SECRET)).decode()
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor" e:name="{SECRET}"'
        f' content="{SECRET}"><!-- {SECRET} --><metadata>{SECRET}</metadata><e:a>{SECRET}</e:a>'
        f'<text>Ke<tspan display="none">{SECRET}</tspan>pt</text><image href="file:///{SECRET}"/>'
        f'<g style="fill:red;display:none"><text>{SECRET}</text></g>'
        '<g display="none"><path id="arrow"/></g>'
        '<use xmlns:l="http://www.w3.org/1999/xlink" l:href="#arrow"/>'
        f'<image href="data:{head};base64,{photograph.replace(chr(10), "&#10;")}"/></svg>'
    )
    content = without_camera_data(drawing.encode()).content
    assert content.startswith(b'<svg xmlns="http://www.w3.org/2000/svg"><text>Kept</text>')
    assert b'id="arrow"' in content and b'xlink:href="#arrow"' in content
    assert without_camera_data(content).content == content
    assert opened(base64.b64decode(content.split(b",")[1].split(b'"')[0])).size == (24, 16)
    assert found_in({"drawing": content}, [SECRET]) == {}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF"])
def test_a_damaged_picture_is_cleaned_or_refused(kind):
    original, refused = habits.photograph(kind, SECRET, 6, comment=SECRET), 0
    for length in range(12, len(original), 7):
        try:
            assert SECRET.encode() not in without_camera_data(original[:length]).content
        except UnreadablePictureError:
            refused += 1
    assert refused


def test_no_output_holds_camera_data_and_the_vault_keeps_it(vault, tmp_path):
    for name, kind in (("a.jpg", "JPEG"), ("b.png", "JPEG"), ("c.avif", "AVIF"), ("d.jpg", "TIFF")):
        vault.write(name, habits.photograph(kind, SECRET, 6))
        vault.append(TERM, f"\n![[{name}]]\n")
    vault.write("logo.webp", habits.photograph("WEBP", SECRET))
    vault.write(SETTINGS, "logo: logo.webp")
    before, archive = files_of(vault.root), tmp_path / "site.zip"
    output = run("build", vault.root, "-o", vault.site, "--zip", archive, expect=0).output
    assert "d.jpg is left out: it cannot be read as a picture" in output
    published = sorted(file.suffix for file in (vault.site / "files/images").rglob("*.*"))
    assert published == [".jpg", ".png", ".png", ".webp"]
    assert found_in(vault.site, [SECRET]) == found_in(archive, [SECRET]) == {}
    assert files_of(vault.root) == before
    run("verify", vault.site, "--vault", vault.root, expect=0)
