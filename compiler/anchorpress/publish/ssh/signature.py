"""Write and read a signature in OpenSSH's format (PROTOCOL.sshsig)."""

import base64
import hashlib
import textwrap
from dataclasses import dataclass

from anchorpress.publish.ssh.encoding import as_text, from_base64, split_strings, strings
from anchorpress.publish.ssh.private_key import PrivateKey
from anchorpress.publish.ssh.public_key import PublicKey

NAMESPACE = "file"

_BEGIN, _END = "-----BEGIN SSH SIGNATURE-----", "-----END SSH SIGNATURE-----"
_MAGIC = b"SSHSIG"
_HEAD = _MAGIC + (1).to_bytes(4)
_HASHES = ("sha256", "sha512")


class NoSignatureError(ValueError):
    """The file is not in this format. It may be another tool's signature."""


@dataclass(frozen=True)
class Signature:
    key: PublicKey  # the one that it names, which anyone could have made
    namespace: str
    _hash: str
    _result: bytes

    def covers(self, message: bytes) -> bool:
        """Whether its key, which must be usable, signed this message."""
        return self.key.has_signed(_signed_data(self.namespace, self._hash, message), self._result)


def sign(key: PrivateKey, message: bytes) -> bytes:
    result = key.sign(_signed_data(NAMESPACE, "sha512", message))
    blob = _HEAD + strings(key.public.blob, NAMESPACE.encode(), b"", b"sha512", result)
    lines = textwrap.wrap(base64.b64encode(blob).decode(), 70)
    return "\n".join([_BEGIN, *lines, _END, ""]).encode()


def read_signature(content: bytes) -> Signature:
    """Raises ValueError if it is damaged."""
    _, begin, rest = as_text(content).partition(_BEGIN)
    if not begin:
        raise NoSignatureError
    body, end, _ = rest.partition(_END)
    blob = from_base64(body)
    (key, namespace, _, hash_name, result), more = split_strings(blob[len(_HEAD) :], 5)
    if not end or more or not blob.startswith(_HEAD) or hash_name.decode() not in _HASHES:
        raise ValueError("It is not version 1 of the format.")
    return Signature(PublicKey(key), namespace.decode(), hash_name.decode(), result)


def _signed_data(namespace: str, hash_name: str, message: bytes) -> bytes:
    digest = hashlib.new(hash_name, message).digest()
    return _MAGIC + strings(namespace.encode(), b"", hash_name.encode(), digest)
