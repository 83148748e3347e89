"""Sign a site's list of digests, once its files are known to match that list."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.bundle.site_files import PAYLOAD, SiteFiles, open_site
from anchorpress.commands.verify.digests import check_digests
from anchorpress.commands.verify.hosts import checksums_path
from anchorpress.commands.verify.result import Problem, Verification
from anchorpress.project.built_sites import workspace_of
from anchorpress.publish.add_signature import signed_files, write_into_folder, write_into_zip
from anchorpress.publish.archive import MANIFEST
from anchorpress.publish.check_output import real_path
from anchorpress.publish.file_ownership import CHECKSUMS, SIGNATURE
from anchorpress.publish.lock import locked
from anchorpress.publish.ssh.private_key import read_private_key
from anchorpress.publish.ssh.public_key import PublicKey
from anchorpress.publish.ssh.signature import read_signature, sign
from anchorpress.support.errors import AnchorpressError


class ChangedSiteError(AnchorpressError):
    """A site's files are not those that its digests list."""

    def __init__(self, site: Path, problems: list[Problem]) -> None:
        first = problems[0]
        super().__init__(
            f"Nothing was signed, since {site} does not match its {CHECKSUMS}. "
            f"{first.path}: {first.message}"
        )
        self.problems = problems


@dataclass(frozen=True)
class Signed:
    key: PublicKey
    checksums: str  # the digest of SHA256SUMS, as `verify` shows it
    replaced: str | None  # what stood in the signature's place, unless this key had made it


def sign_site(site: Path, key_file: Path, passphrase: Callable[[], str]) -> Signed:
    place = real_path(site)
    if place.name == PAYLOAD.rstrip("/") and (place.parent / MANIFEST).is_file():
        place = place.parent  # the bag around it has to list the signature
    with open_site(site):  # a wrong path is refused before anyone types a passphrase
        pass
    key = read_private_key(key_file, passphrase)
    try:
        with _no_build(place):
            with open_site(place) as files:
                check_digests(files, result := Verification())
                if result.problems:
                    raise ChangedSiteError(site, result.problems)
                signed = Signed(key.public, f"sha256:{result.checksums}", _other(files, key.public))
                contents = signed_files(files, sign(key, files.read(checksums_path(files))))
            if place.is_dir():
                is_root = (place / BUNDLE_PATH).exists()
                write_into_folder(place if is_root else place / PAYLOAD, contents)
            else:
                write_into_zip(place, contents)
    except OSError as error:
        raise AnchorpressError(f"Cannot sign {site}: {error.strerror or error}.") from error
    return signed


@contextmanager
def _no_build(site: Path) -> Iterator[None]:
    """A build could swap in another edition between the check and the signature."""
    with ExitStack() as stack:
        with suppress(OSError):  # where no lock can be made, no build can run either
            stack.enter_context(locked(workspace_of(site), site))
        yield


def _other(files: SiteFiles, key: PublicKey) -> str | None:
    if SIGNATURE not in files.paths:
        return None
    try:
        earlier = read_signature(files.read(SIGNATURE)).key
    except ValueError:
        return "a file that was no SSH signature"
    return None if earlier == key else f"a signature by the {earlier}"
