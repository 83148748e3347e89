"""Put a signature into a site's folder, bag or zip. A bag stays valid, since it lists the file."""

import re
import shutil
import zipfile
from copy import copy
from hashlib import sha256
from pathlib import Path

from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.bundle.site_files import PAYLOAD, SiteFiles
from anchorpress.publish.archive import INFORMATION, MANIFEST, TAG_MANIFEST, new_zip, zip_entry
from anchorpress.publish.file_ownership import CHECKSUMS, SIGNATURE, checksum_file
from anchorpress.support.atomic_write import replace_file
from anchorpress.support.errors import AnchorpressError


def signed_files(files: SiteFiles, signature: bytes) -> dict[str, bytes]:
    """The files to write, by their paths from the site's root."""
    bag = files.container
    if bag is None or MANIFEST not in bag.paths:
        return {SIGNATURE: signature}
    for path in bag.paths:
        if re.fullmatch(r"(tag)?manifest-.*\.txt", path) and path not in (MANIFEST, TAG_MANIFEST):
            raise AnchorpressError(
                f"Cannot sign {files.location}: another tool added {path}, which would go stale."
            )
    tags = {MANIFEST: _amended(bag.read(MANIFEST), {PAYLOAD + SIGNATURE: signature})}
    if INFORMATION in bag.paths:
        sizes = {**files.sizes, SIGNATURE: len(signature)}
        oxum = f"Payload-Oxum: {sum(sizes.values())}.{len(sizes)}".encode()
        tags[INFORMATION] = re.sub(rb"(?m)^Payload-Oxum: *[\d.]+", oxum, bag.read(INFORMATION))
    tags[TAG_MANIFEST] = _amended(bag.read(TAG_MANIFEST), tags)
    return {SIGNATURE: signature} | {f"../{path}": content for path, content in tags.items()}


def _amended(manifest: bytes, contents: dict[str, bytes]) -> bytes:
    lines = filter(str.strip, manifest.decode("utf-8-sig").split("\n"))
    digests = {line[66:].removesuffix("\r"): line[:64] for line in lines}
    return checksum_file(digests | {path: sha256(c).hexdigest() for path, c in contents.items()})


def write_into_folder(root: Path, contents: dict[str, bytes]) -> None:
    """`root` is the site's own. If one file cannot be written, the others are put back."""
    earlier: dict[Path, bytes | None] = {}
    try:
        for path, content in contents.items():
            file = root / path
            before = file.read_bytes() if file.is_file() else None
            replace_file(file, content)
            earlier[file] = before
    except BaseException:
        for file, before in earlier.items():
            if before is None:
                file.unlink()
            else:
                replace_file(file, before)
        raise


def write_into_zip(archive: Path, contents: dict[str, bytes]) -> None:
    """The zip is replaced once its copy is whole, which has the order of a build's."""
    with new_zip(archive) as packed, zipfile.ZipFile(archive) as old:
        bundles = (name for name in old.namelist() if f"/{name}".endswith(f"/{BUNDLE_PATH}"))
        root = min(bundles, key=len).removesuffix(BUNDLE_PATH)
        top = root.removesuffix(PAYLOAD)
        new = {top + p[3:] if p.startswith("../") else root + p: c for p, c in contents.items()}
        signature = new.pop(root + SIGNATURE)
        for entry in old.infolist():
            name = entry.filename
            if name != root + SIGNATURE:
                content = new[name] if name in new else old.read(entry)
                packed.writestr(copy(entry), content)
            if name.lower() == (root + CHECKSUMS).lower():
                packed.writestr(zip_entry(root + SIGNATURE), signature)
        packed.comment = old.comment
        shutil.copymode(archive, packed.filename or "")
