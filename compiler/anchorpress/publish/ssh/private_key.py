"""Read a private key from its file, and sign with it."""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cryptography.exceptions import InvalidTag, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature

from anchorpress.publish.ssh.encoding import (
    as_text,
    from_base64,
    integer,
    read_small,
    split_strings,
    strings,
)
from anchorpress.publish.ssh.public_key import CURVE_HASHES, PublicKey
from anchorpress.support.errors import AnchorpressError

_Key = ed25519.Ed25519PrivateKey | ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey
_OPENSSH = "-----BEGIN OPENSSH PRIVATE KEY-----"
_MAGIC = b"openssh-key-v1\0"
_PUBLIC = re.compile(r"PUBLIC KEY|(?:ssh|ecdsa)-[\w@.-]{1,60}\s+AAAA")
_BY_HAND = "Sign with `ssh-keygen -Y sign -n file`, which `anchorpress verify` can check."


@dataclass(frozen=True)
class PrivateKey:
    public: PublicKey
    _key: _Key

    def sign(self, data: bytes) -> bytes:
        """The algorithm's name and its result."""
        key, algorithm = self._key, self.public.algorithm.encode()
        if isinstance(key, rsa.RSAPrivateKey):
            return strings(b"rsa-sha2-512", key.sign(data, padding.PKCS1v15(), hashes.SHA512()))
        if isinstance(key, ec.EllipticCurvePrivateKey):
            numbers = decode_dss_signature(key.sign(data, ec.ECDSA(CURVE_HASHES[key.key_size])))
            return strings(algorithm, strings(*map(integer, numbers)))
        return strings(algorithm, key.sign(data))


def read_private_key(file: Path, passphrase: Callable[[], str]) -> PrivateKey:
    """`passphrase` is called only if the key has one."""
    text = as_text(read_small(file, "private key"))
    if "PRIVATE KEY-----" not in text:
        raise AnchorpressError(f"{file} {_what_else(text)}")
    secret = None
    try:
        locked = _is_locked(file, text) if _OPENSSH in text else "ENCRYPTED" in text
        secret = passphrase().encode(errors="surrogateescape") if locked else None
        with warnings.catch_warnings(action="ignore"):  # of DSA, which is refused below
            if _OPENSSH in text:
                key: object = serialization.load_ssh_private_key(text.encode(), secret)
            else:
                key = serialization.load_pem_private_key(text.encode(), secret)
    except UnsupportedAlgorithm as error:
        raise AnchorpressError(f"Cannot read the key {file}: {error}. {_BY_HAND}") from error
    except (ValueError, TypeError, InvalidTag) as error:
        cause = "it is damaged" if secret is None else "the passphrase is wrong"
        raise AnchorpressError(f"Cannot read the key {file}: {cause}.") from error
    return _usable(file, key)


def _what_else(text: str) -> str:
    if text.startswith("PuTTY-User-Key-File"):
        return "is in PuTTY's format. Export it from PuTTYgen as an OpenSSH key."
    if _PUBLIC.search(text):
        return "is a public key. Signing needs the private one, usually the file without .pub."
    return "is not a private key. To make one, run `ssh-keygen -t ed25519`."


def _is_locked(file: Path, text: str) -> bool:
    """Also refuses a key that could not be used, before anyone types its passphrase."""
    content = from_base64(text.partition(_OPENSSH)[2].partition("-----")[0])
    (cipher, _, _), rest = split_strings(content.removeprefix(_MAGIC), 3)
    public = PublicKey(split_strings(rest[4:], 1)[0][0])
    if public.algorithm.startswith("sk-"):
        raise AnchorpressError(f"{file} needs its security key. {_BY_HAND}")
    if reason := public.unusable():
        raise AnchorpressError(f"{file} is {reason}.")
    return cipher != b"none"


def _usable(file: Path, key: object) -> PrivateKey:
    other = AnchorpressError(f"{file} is not an Ed25519, ECDSA or RSA key that SSH can use.")
    if not isinstance(key, _Key):
        raise other
    try:
        public = PublicKey.of(key.public_key())
    except ValueError as error:  # a curve that SSH does not have
        raise other from error
    if reason := public.unusable():
        raise AnchorpressError(f"{file} is {reason}.")
    return PrivateKey(public, key)
