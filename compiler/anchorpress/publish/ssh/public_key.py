"""A public key as SSH encodes it, with its fingerprint and the check of a signature by it."""

import base64
from dataclasses import dataclass
from hashlib import sha256

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa
from cryptography.hazmat.primitives.asymmetric.types import PublicKeyTypes
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature

from anchorpress.publish.ssh.encoding import from_base64, split_strings, strings

# Each supported algorithm, with the name that `ssh-keygen -l` gives it.
KINDS = {
    "ssh-ed25519": "ED25519",
    "ecdsa-sha2-nistp256": "ECDSA",
    "ecdsa-sha2-nistp384": "ECDSA",
    "ecdsa-sha2-nistp521": "ECDSA",
    "ssh-rsa": "RSA",
    "sk-ssh-ed25519@openssh.com": "ED25519-SK",
    "sk-ecdsa-sha2-nistp256@openssh.com": "ECDSA-SK",
}
CURVE_HASHES = {256: hashes.SHA256(), 384: hashes.SHA384(), 521: hashes.SHA512()}
# Not `ssh-rsa`, whose SHA-1 the format forbids.
_RSA_HASHES = {b"rsa-sha2-256": hashes.SHA256(), b"rsa-sha2-512": hashes.SHA512()}
_FEWEST_RSA_BITS = 1024  # as in OpenSSH
_FLAGS_AND_COUNTER = 5  # the bytes that a security key adds to its signature


@dataclass(frozen=True)
class PublicKey:
    blob: bytes

    @classmethod
    def of(cls, key: PublicKeyTypes) -> "PublicKey":
        line = key.public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
        return cls(from_base64(line.split()[1].decode()))

    @property
    def algorithm(self) -> str:
        return self.blob[4 : 4 + int.from_bytes(self.blob[:4])][:80].decode(errors="replace")

    @property
    def kind(self) -> str:
        return KINDS.get(self.algorithm, self.algorithm)

    @property
    def fingerprint(self) -> str:
        return "SHA256:" + base64.b64encode(sha256(self.blob).digest()).decode().rstrip("=")

    def __str__(self) -> str:
        return f"{self.kind} key {self.fingerprint}"

    def unusable(self) -> str | None:
        """What the key is, if no signature by it can be checked."""
        if "-cert-" in self.algorithm:
            return "a certificate, which only `ssh-keygen -Y` can use"
        if self.algorithm not in KINDS:
            return f"a key of the type {self.algorithm}, and not Ed25519, ECDSA or RSA"
        try:
            key = self._loaded()
        except (ValueError, UnsupportedAlgorithm, NotImplementedError):
            return "a damaged key"
        if isinstance(key, rsa.RSAPublicKey) and key.key_size < _FEWEST_RSA_BITS:
            return f"an RSA key of only {key.key_size} bits"
        return None

    def has_signed(self, data: bytes, signature: bytes) -> bool:
        """Of a usable key. `signature` is the algorithm's name and its result."""
        try:
            (algorithm, result), rest = split_strings(signature, 2)
            if self.algorithm.startswith("sk-") and len(rest) == _FLAGS_AND_COUNTER:
                data = sha256(self._application()).digest() + rest + sha256(data).digest()
            elif rest or self.algorithm.startswith("sk-"):
                return False
            self._verify(algorithm, result, data)
        except (ValueError, InvalidSignature):
            return False
        return True

    def _loaded(self) -> serialization.SSHPublicKeyTypes:
        blob = self.blob
        if self.algorithm.startswith("sk-"):  # as the plain key, which every release can load
            plain = self.algorithm.removeprefix("sk-").removesuffix("@openssh.com")
            blob = strings(plain.encode(), *self._security_key_fields()[1:-1])
        line = f"{PublicKey(blob).algorithm} {base64.b64encode(blob).decode()}"
        return serialization.load_ssh_public_key(line.encode())

    def _security_key_fields(self) -> list[bytes]:
        return split_strings(self.blob, 4 if "ecdsa" in self.algorithm else 3)[0]

    def _application(self) -> bytes:
        return self._security_key_fields()[-1]

    def _verify(self, algorithm: bytes, result: bytes, data: bytes) -> None:
        key = self._loaded()
        if isinstance(key, rsa.RSAPublicKey) and algorithm in _RSA_HASHES:
            whole = result.rjust((key.key_size + 7) // 8, b"\0")  # some signers drop leading zeros
            key.verify(whole, data, padding.PKCS1v15(), _RSA_HASHES[algorithm])
        elif algorithm != self.algorithm.encode():
            raise InvalidSignature
        elif isinstance(key, ed25519.Ed25519PublicKey):
            key.verify(result, data)
        elif isinstance(key, ec.EllipticCurvePublicKey):
            numbers, rest = split_strings(result, 2)
            r, s = (int.from_bytes(number, signed=True) for number in numbers)
            if rest or min(r, s) <= 0:
                raise InvalidSignature
            key.verify(encode_dss_signature(r, s), data, ec.ECDSA(CURVE_HASHES[key.key_size]))
        else:
            raise InvalidSignature
