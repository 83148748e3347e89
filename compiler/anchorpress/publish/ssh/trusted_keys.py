"""Read the keys that a recipient trusts: a public key, a list of them, or `allowed_signers`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from anchorpress.publish.ssh.encoding import as_text, from_base64, read_small
from anchorpress.publish.ssh.public_key import PublicKey
from anchorpress.support.errors import AnchorpressError

_WORD = re.compile(r'(?:"[^"]*+"|[^\s"])++')
_OPTION = re.compile(r'(?:"[^"]*+"|[^,"])++')
_OPTIONS = ("cert-authority", "namespaces", "valid-after", "valid-before")
_TIME_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}
_SSH2 = "---- BEGIN SSH2 PUBLIC KEY ----"


@dataclass(frozen=True)
class TrustedKey:
    key: PublicKey
    signer: str | None = None  # the principals of an `allowed_signers` line
    options: dict[str, str] = field(default_factory=dict)

    def restriction(self, namespace: str) -> str | None:
        """Why its line does not let the key sign in this namespace today."""
        options, now = self.options, datetime.now(UTC)
        if "cert-authority" in options:
            return "only as an authority for certificates"
        if not _matches(namespace, options.get("namespaces", "*")):
            return f"only for the namespaces “{options['namespaces']}”"
        if "valid-after" in options and now < _time(options["valid-after"]):
            return f"only after {options['valid-after']}"
        if "valid-before" in options and now > _time(options["valid-before"]):
            return f"only before {options['valid-before']}"
        return None


def read_trusted_keys(file: Path) -> list[TrustedKey]:
    text = as_text(read_small(file, "public key"))
    if "PRIVATE KEY-----" in text or text.startswith("PuTTY-User-Key-File"):
        raise AnchorpressError(
            f"{file} is a private key, which only its owner may have. Verifying needs the public "
            "one, usually the file of the same name with .pub."
        )
    if "BEGIN SSH SIGNATURE" in text:
        raise AnchorpressError(f"{file} is a signature. --key takes the publisher's public key.")
    found = _exported(text) or list(_listed(file, text))
    if not found:
        raise AnchorpressError(
            f"{file} holds no public key. It needs a line such as `ssh-ed25519 AAAA…`, "
            "or one of an allowed_signers file."
        )
    if usable := [each for each in found if not each.key.unusable()]:
        return usable
    raise AnchorpressError(f"{file} holds {found[0].key.unusable()}.")


def _exported(text: str) -> list[TrustedKey]:
    """A key as `ssh-keygen -e` and PuTTYgen write it, or in PEM."""
    with suppress(ValueError, UnsupportedAlgorithm):
        if text.lstrip().startswith(_SSH2):
            lines = text.partition(_SSH2)[2].replace("\\\n", "").splitlines()
            body = "".join(line for line in lines if ":" not in line and "----" not in line)
            return [TrustedKey(PublicKey(from_base64(body)))]
        if text.lstrip().startswith("-----BEGIN"):
            return [TrustedKey(PublicKey.of(load_pem_public_key(text.encode())))]
    return []


def _listed(file: Path, text: str) -> Iterator[TrustedKey]:
    for number, line in enumerate(text.split("\n"), 1):
        words = [] if line.lstrip().startswith("#") else _WORD.findall(line)
        # Before the key there may be principals, and after those there may be options.
        for start in range(min(3, len(words) - 1)):
            if key := _key(words[start], words[start + 1]):
                try:
                    options = _options(words[1]) if start == 2 else {}
                    if start and _is_restricting(words[0]):
                        raise ValueError("a name must come before the options")
                except ValueError as error:
                    raise AnchorpressError(f"{file}, line {number}: {error}.") from error
                yield TrustedKey(key, words[0].strip('"') if start else None, options)
                break


def _key(algorithm: str, encoded: str) -> PublicKey | None:
    try:
        key = PublicKey(from_base64(encoded))
    except ValueError:
        return None
    return key if key.algorithm == algorithm else None


def _is_restricting(word: str) -> bool:
    return word.lower().partition("=")[0] in (*_OPTIONS, "@revoked", "@cert-authority")


def _options(word: str) -> dict[str, str]:
    pairs = (option.partition("=") for option in _OPTION.findall(word))
    options = {name.lower(): value.strip('"') for name, _, value in pairs}
    for name, value in options.items():
        if name not in _OPTIONS:
            raise ValueError(f"“{name}” is not an option of allowed_signers")
        if name.startswith("valid-"):
            _time(value)
    return options


def _time(value: str) -> datetime:
    digits = value.upper().removesuffix("Z")
    try:
        time = datetime.strptime(digits, _TIME_FORMATS[len(digits)])
        return time.astimezone() if digits == value else time.replace(tzinfo=UTC)
    except (KeyError, ValueError, OverflowError, OSError) as error:
        raise ValueError(f"“{value}” is not a time such as 20300131") from error


def _matches(name: str, patterns: str) -> bool:
    """OpenSSH's list of patterns, where `!` excludes and `[` is a plain character."""
    listed = patterns.replace("[", "[[]").split(",")
    hits = [each for each in listed if fnmatchcase(name, each.removeprefix("!"))]
    return bool(hits) and not any(each.startswith("!") for each in hits)
