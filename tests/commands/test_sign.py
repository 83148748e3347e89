"""`sign` and `verify --key`, each against the other and against OpenSSH's own `ssh-keygen`."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile

import bagit
import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature

import anchorpress
from anchorpress.project.built_sites import workspace_of
from anchorpress.publish.lock import locked
from anchorpress.publish.ssh.encoding import integer, strings
from anchorpress.publish.stale_signatures import signs

from helpers.systems import posix_only
from helpers.tampering import Forgery, problems, verification
from helpers.vaults import SMALL, files_of, run

SIG = "SHA256SUMS.sig"
KINDS = {
    "ed25519": "-t ed25519",
    "p256": "-t ecdsa -b 256",
    "p384": "-t ecdsa -b 384",
    "p521": "-t ecdsa -b 521",
    "rsa": "-t rsa -b 2048",
    "pem": "-t rsa -b 2048 -m PEM",
    "pkcs8": "-t ecdsa -m PKCS8",
}
PASSPHRASE = "größer als fünf"


def keygen(*arguments, stdin=b""):
    environment = {name: value for name, value in os.environ.items() if name != "SSH_AUTH_SOCK"}
    command = ["ssh-keygen", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def keygen_signs(site, key, *flags, namespace="file"):
    keygen("-Y", "sign", "-f", key, "-n", namespace, *flags, site / "SHA256SUMS")


def keygen_verifies(site, public):
    signers = public.with_name("signers")
    signers.write_text(f"publisher {public.read_text()}")
    flags = ("-f", signers, "-I", "publisher", "-n", "file", "-s", site / SIG)
    return keygen("-Y", "verify", *flags, stdin=(site / "SHA256SUMS").read_bytes())


def pub(key):
    return key.with_suffix(".pub")


def fingerprint(key):
    return keygen("-l", "-f", pub(key)).split()[1]


def rejection(site, public, *flags):
    report = verification(site, "--key", public, *flags)
    assert report["signature"]["state"] != "good"
    assert {problem["check"] for problem in report["problems"]} == {"signature"}
    return report["problems"][0]["message"]


def is_good(site, public, *flags):
    report = verification(site, "--key", public, *flags)
    return report["passed"] and report["signature"]["state"] == "good"


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name, flags in (KINDS | {"other": "-t ed25519"}).items():
        keygen(*flags.split(), "-N", "", "-f", folder / name)
    keygen("-t", "ed25519", "-a", "1", "-N", PASSPHRASE, "-f", folder / "locked")
    keygen("-t", "ecdsa", "-m", "PEM", "-N", PASSPHRASE, "-f", folder / "locked-pem")
    return folder


@pytest.fixture
def key(keys):
    return keys / "ed25519"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    run("build", SMALL, "-o", folder / "site", "--zip", folder / "report.zip", expect=0)
    return folder


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built / "site", tmp_path / "site")


@pytest.fixture
def archive(built, tmp_path):
    return shutil.copy(built / "report.zip", tmp_path / "report.zip")


@pytest.fixture
def signed(site, key):
    run("sign", site, "--key", key, expect=0)
    return site


def unpacked(archive):
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(archive.with_name("unpacked"))
    return next(archive.with_name("unpacked").iterdir())


@pytest.mark.parametrize("kind", KINDS)
def test_either_side_may_use_either_tool(site, keys, kind):
    key = keys / kind
    assert fingerprint(key) in run("sign", site, "--key", key, expect=0).stdout
    assert keygen_verifies(site, pub(key)).startswith("Good")
    assert is_good(site, pub(key))
    ours = (site / SIG).read_bytes()
    (site / SIG).unlink()
    keygen_signs(site, key)
    assert fingerprint(key) in run("verify", site, "--key", pub(key), expect=0).stdout
    if kind in ("ed25519", "rsa"):  # the others sign with a random number
        assert ours == (site / SIG).read_bytes().replace(b"\r\n", b"\n")
    with (site / "SHA256SUMS").open("a") as checksums:
        checksums.write("\n")
    assert "another edition" in rejection(site, pub(key))


def test_a_signature_of_a_sha256_hash(site, key):
    keygen_signs(site, key, "-O", "hashalg=sha256")
    assert is_good(site, pub(key))


def write_signature(site, blob, sign):
    """What `ssh-keygen` cannot be made to write. `sign(data)` gives the last field."""
    fields = b"file", b"", b"sha512"
    data = b"SSHSIG" + strings(*fields, hashlib.sha512((site / "SHA256SUMS").read_bytes()).digest())
    body = base64.b64encode(b"SSHSIG\0\0\0\1" + strings(blob, *fields, sign(data))).decode()
    text = f"-----BEGIN SSH SIGNATURE-----\n{body}\n-----END SSH SIGNATURE-----\n"
    (site / SIG).write_bytes(text.encode())


@pytest.mark.parametrize("name", [b"sk-ssh-ed25519", b"sk-ecdsa-sha2-nistp256"])
def test_a_security_keys_signature(site, tmp_path, name):
    """The device is played by software, and `ssh-keygen` confirms that it is played rightly."""
    name, is_ecdsa, counted = name + b"@openssh.com", b"ecdsa" in name, b"\1\0\0\0\7"
    key = (
        ec.generate_private_key(ec.SECP256R1())
        if is_ecdsa
        else ed25519.Ed25519PrivateKey.generate()
    )
    forms = serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
    plain = base64.b64decode(key.public_key().public_bytes(*forms).split()[1])
    blob = strings(name) + plain[4 + plain[3] :] + strings(b"ssh:")
    (public := tmp_path / "device.pub").write_bytes(name + b" " + base64.b64encode(blob) + b"\n")

    def device(data):
        data = hashlib.sha256(b"ssh:").digest() + counted + hashlib.sha256(data).digest()
        if not is_ecdsa:
            return strings(name, key.sign(data))
        numbers = decode_dss_signature(key.sign(data, ec.ECDSA(hashes.SHA256())))
        return strings(name, strings(*map(integer, numbers)))

    write_signature(site, blob, lambda data: device(data) + counted)
    assert "-SK key" in keygen_verifies(site, public)
    assert is_good(site, public)
    for other in (b"\1\0\0\0\6", b""):
        write_signature(site, blob, lambda data, other=other: device(data) + other)
        assert rejection(site, public)


def test_rsa_with_sha1_is_rejected(site, keys):
    key = serialization.load_ssh_private_key((keys / "rsa").read_bytes(), None)
    blob = base64.b64decode((keys / "rsa.pub").read_text().split()[1])
    for name, digest, good in (
        (b"rsa-sha2-256", hashes.SHA256(), True),
        (b"ssh-rsa", hashes.SHA1(), False),
    ):
        write_signature(
            site, blob, lambda d, n=name, h=digest: strings(n, key.sign(d, padding.PKCS1v15(), h))
        )
        assert is_good(site, keys / "rsa.pub") == good


def test_a_certificate_is_refused_by_name(site, keys, tmp_path):
    for name in ("ed25519", "ed25519.pub"):
        shutil.copy(keys / name, tmp_path)
    keygen("-s", keys / "other", "-I", "publisher", tmp_path / "ed25519.pub")
    keygen_signs(site, certificate := tmp_path / "ed25519-cert.pub")
    assert "certificate" in rejection(site, keys / "ed25519.pub")
    assert "certificate" in run("verify", site, "--key", certificate, expect=2).stderr


def test_a_missing_foreign_or_misplaced_signature_fails(site, keys, key):
    assert "not signed" in rejection(site, pub(key))
    keygen_signs(site, keys / "other")
    assert fingerprint(keys / "other") in rejection(site, pub(key))
    assert fingerprint(key) in run("verify", site, "--key", pub(key), expect=1).stdout
    (site / SIG).unlink()
    keygen_signs(site, key, namespace="git")
    assert "namespace “git”" in rejection(site, pub(key))


def test_no_damaged_signature_holds(signed, key):
    first, *body, last = (signed / SIG).read_bytes().splitlines()
    blob, checksums = base64.b64decode(b"".join(body)), (signed / "SHA256SUMS").read_bytes()
    flipped = (blob[:n] + bytes([blob[n] ^ 1]) + blob[n + 1 :] for n in range(len(blob)))
    for damaged in (*flipped, *(blob[:n] for n in range(len(blob))), blob + b"\0"):
        assert not signs(b"\n".join([first, base64.b64encode(damaged), last]), checksums)
    for content in (b"", b"\xff\xfe\0", first, b"-----BEGIN PGP SIGNATURE-----"):
        (signed / SIG).write_bytes(content)
        assert "damaged" in rejection(signed, pub(key))


def test_a_site_changed_after_signing_fails(signed, key, tmp_path):
    forgery = Forgery(signed, tmp_path / "forged")
    forgery.edit("llms.txt", "^", "Also: ")
    result = run("verify", forgery.site, "--key", pub(key), expect=1)
    assert "llms.txt: Changed" in result.stdout and "is signed" not in result.stdout
    (forgery.site / SIG).unlink()
    shutil.copy(signed / SIG, forgery.seal())
    assert "changed after signing" in rejection(forgery.site, pub(key))


def test_without_a_key_a_signature_is_never_called_good(signed):
    text = run("verify", signed, expect=0).stdout
    assert "-      signature present, and not checked" in text
    assert "good" not in text.lower() and "is signed" not in text and "SHA256:" not in text
    report = verification(signed)
    assert report["signature"]["state"] == "unchecked" and "signature" not in report["checks"]
    (signed / SIG).unlink()
    assert verification(signed)["signature"]["state"] == "absent"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(site, key, tmp_path, encoding):
    def resaved(file, copy):
        copy.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
        return copy

    run("sign", site, "--key", resaved(key, tmp_path / "key"), expect=0)
    resaved(site / SIG, site / SIG)
    checksums = site / "SHA256SUMS"
    checksums.write_bytes(checksums.read_bytes().replace(b"\n", b"\r\n"))
    assert is_good(site, resaved(pub(key), tmp_path / "key.pub"))


@pytest.mark.parametrize("form", ["RFC4716", "PKCS8", "PEM"])
def test_an_exported_public_key(site, keys, tmp_path, form):
    keygen_signs(site, keys / "rsa")
    (tmp_path / "key").write_text(keygen("-e", "-m", form, "-f", keys / "rsa.pub"))
    assert is_good(site, tmp_path / "key")


@pytest.mark.parametrize(
    ("start", "allowed"),
    [
        ("a@example.org", True),
        ('"Audit team,a@example.org"', True),
        ('a@example.org namespaces="git,f*"', True),
        ('a@example.org valid-after="20200101",VALID-BEFORE="29990101Z"', True),
        ('a@example.org namespaces="git"', False),
        ('a@example.org namespaces="*,!file"', False),
        ('a@example.org valid-before="20200101"', False),
        ('a@example.org valid-after="299901011200"', False),
        ("a@example.org cert-authority", False),
        ("# a@example.org", False),
    ],
)
def test_allowed_signers_are_read_as_ssh_keygen_reads_them(signed, keys, key, start, allowed):
    signers = signed.with_name("signers")
    signers.write_text(f"\nb {(keys / 'other.pub').read_text()}{start} {pub(key).read_text()}")
    report = verification(signed, "--key", signers)
    assert report["passed"] == allowed == ("a@example.org" in str(report["signature"]["signer"]))
    command = ["ssh-keygen", "-Y", "verify", "-f", signers, "-I", "a@example.org", "-n", "file"]
    checksums = (signed / "SHA256SUMS").read_bytes()
    theirs = subprocess.run([*command, "-s", signed / SIG], input=checksums, capture_output=True)
    assert (theirs.returncode == 0) == allowed


@pytest.mark.parametrize("start", ["a unknown", 'a valid-before="soon"', 'namespaces="git"'])
def test_an_option_that_cannot_be_obeyed_is_refused(signed, key, start):
    (signers := signed.with_name("signers")).write_text(f"{start} {pub(key).read_text()}")
    assert "line 1" in run("verify", signed, "--key", signers, expect=2).stderr


def test_the_wrong_file_for_a_key(signed, key, tmp_path):
    before = files_of(signed)
    (tmp_path / "cut").write_text(key.read_text()[:200])
    for command, file, words in (
        ("sign", pub(key), "is a public key"),
        ("sign", signed / "index.html", "not a private key"),
        ("sign", tmp_path / "cut", "damaged"),
        ("verify", key, "is a private key"),
        ("verify", signed / SIG, "is a signature"),
        ("verify", signed / "index.html", "holds no public key"),
    ):
        error = run(command, signed, "--key", file, expect=2).stderr
        assert words in error and key.read_text().splitlines()[1] not in error
    assert files_of(signed) == before


@pytest.mark.parametrize("name", ["locked", "locked-pem"])
def test_a_passphrase_without_a_terminal(site, keys, name):
    assert "only on a terminal" in run("sign", site, "--key", keys / name, expect=2).stderr
    for wrong, words in ((None, "has a passphrase"), ("", "is wrong"), ("other", "is wrong")):
        with pytest.raises(anchorpress.AnchorpressError, match=words):
            anchorpress.sign_site(site, keys / name, passphrase=wrong)
    assert not (site / SIG).exists()
    anchorpress.sign_site(site, keys / name, passphrase=PASSPHRASE)
    assert keygen_verifies(site, pub(keys / name))


@posix_only("a pseudo-terminal")
def test_a_passphrase_is_asked_for_on_a_terminal_and_not_shown(site, keys):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "anchorpress", "sign", site, "--key", keys / "locked"]
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(command, start_new_session=True, **streams) as process:
        os.close(theirs)
        shown = b""
        while not shown.endswith(b": "):
            shown += os.read(ours, 1000)
        os.write(ours, f"{PASSPHRASE}\n".encode())
        while b"another route" not in shown:
            shown += os.read(ours, 1000)
    os.close(ours)
    assert process.returncode == 0 and PASSPHRASE.encode() not in shown
    assert is_good(site, keys / "locked.pub")


@pytest.mark.parametrize("path", ["index.html", "added.html"])
def test_a_site_that_does_not_match_its_digests_is_not_signed(signed, keys, path):
    (signed / path).write_text("other")
    before = files_of(signed.parent)
    assert path in run("sign", signed, "--key", keys / "other", expect=1).stdout
    report = json.loads(run("sign", signed, "--key", keys / "other", "--format", "json").stdout)
    assert not report["signed"] and report["problems"][0]["path"] == path
    with pytest.raises(anchorpress.AnchorpressError, match="Nothing was signed"):
        anchorpress.sign_site(signed, keys / "other")
    assert files_of(signed.parent) == before


def test_replacing_another_keys_signature_is_said(signed, keys, key):
    assert "replaces" not in run("sign", signed, "--key", key, expect=0).stdout
    assert fingerprint(key) in run("sign", signed, "--key", keys / "other", expect=0).stdout


@posix_only("symbolic links")
def test_a_link_in_the_signatures_place_is_not_followed(site, key, tmp_path):
    (tmp_path / "mine").write_text("mine")
    (site / SIG).symlink_to(tmp_path / "mine")
    run("sign", site, "--key", key, expect=0)
    assert (tmp_path / "mine").read_text() == "mine" and is_good(site, pub(key))


def test_a_site_is_not_signed_while_a_build_replaces_it(site, key):
    with locked(workspace_of(site), site):
        assert "Another build" in run("sign", site, "--key", key, expect=2).stderr


def test_a_signed_zip_is_a_valid_bag(archive, keys, key):
    run("sign", archive, "--key", keys / "rsa", expect=0)
    run("sign", archive, "--key", key, expect=0)
    bagit.Bag(str(bag := unpacked(archive))).validate()
    assert keygen_verifies(bag / "data", pub(key))
    assert all(is_good(form, pub(key)) for form in (archive, bag, bag / "data"))
    assert problems(archive) == []


@pytest.mark.parametrize("part", ["", "data"])
def test_an_unpacked_bag_stays_valid(archive, key, part):
    run("sign", (bag := unpacked(archive)) / part, "--key", key, expect=0)
    bagit.Bag(str(bag)).validate()
    assert is_good(bag, pub(key))


def test_a_zip_made_by_hand(site, key, tmp_path):
    archive = shutil.make_archive(tmp_path / "mine", "zip", tmp_path, "site")
    run("sign", archive, "--key", key, expect=0)
    assert is_good(archive, pub(key))


@pytest.mark.parametrize("packed", [True, False])
def test_a_full_disk_leaves_everything_as_it_was(archive, key, tmp_path, monkeypatch, packed):
    place, calls = archive if packed else unpacked(archive), []

    def fsync(_):
        calls.append(1)
        if len(calls) == (1 if packed else 3):
            raise OSError(28, "No space left on device")

    before = files_of(tmp_path)
    monkeypatch.setattr(os, "fsync", fsync)
    assert "No space left" in run("sign", place, "--key", key, expect=2).stderr
    assert files_of(tmp_path) == before


def test_a_signature_sent_along_with_a_zip(archive, signed, key, tmp_path):
    assert "not signed" in rejection(archive, pub(key))
    assert is_good(archive, pub(key), "--signature", signed / SIG)
    run("verify", archive, "--signature", signed / SIG, expect=2)
    shutil.copy(signed / SIG, tmp_path)
    assert is_good(archive, pub(key))
    assert verification(archive)["signature"]["state"] == "unchecked"


def test_a_file_added_to_a_signed_bag_fails_though_its_manifest_lists_it(archive, key):
    run("sign", archive, "--key", key, expect=0)
    ((bag := unpacked(archive)) / "index.html").write_text("")
    with (bag / "tagmanifest-sha256.txt").open("a") as manifest:
        manifest.write(f"{hashlib.sha256().hexdigest()}  index.html\n")
    assert [each[:2] for each in problems(bag, "--key", pub(key))] == [("signature", "index.html")]


def test_a_rebuild_keeps_only_signatures_that_hold(vault, key, tmp_path):
    archive = tmp_path / "report.zip"

    def build():
        return run("build", vault.root, "-o", vault.site, "--zip", archive, expect=0).stdout

    build()
    for place in (vault.site, archive):
        run("sign", place, "--key", key, expect=0)
    (vault.site / "SHA256SUMS.asc").write_text("another tool's")
    before, zipped = files_of(vault.site), archive.read_bytes()
    assert "signature" not in build()
    assert (files_of(vault.site), archive.read_bytes()) == (before, zipped)

    shutil.copy(vault.site / SIG, tmp_path)
    vault.edit("40_output/01-findings.md", "looked", "searched")
    said = build()
    assert said.count("Removed the stale signature") == 3 and "do not send it" in said
    assert not list(vault.site.glob("SHA256SUMS.*"))
    bagit.Bag(str(bag := unpacked(archive))).validate()
    assert not (bag / "data" / SIG).exists()

    shutil.move(tmp_path / SIG, vault.site)  # as an earlier release would have left it
    assert anchorpress.build_site(vault.root, vault.site).removed_signatures == (vault.site / SIG,)


def test_a_failed_rebuild_keeps_the_signature(vault, key):
    run("sign", vault.build(), "--key", key, expect=0)
    vault.append("40_output/01-findings.md", "\nUnfounded.[^99]\n")
    assert is_good(vault.build(expect=1), pub(key))


def test_a_signed_site_is_compared_with_its_vault(signed, key):
    assert is_good(signed, pub(key), "--vault", SMALL)


def test_the_api(site, keys, key):
    assert anchorpress.sign_site(str(site), str(key)).fingerprint == fingerprint(key)
    good = anchorpress.verify_site(site, key=pub(key))
    assert (good.ok, good.signature, good.fingerprint) == (True, "good", fingerprint(key))
    bad = anchorpress.verify_site(site, key=keys / "other.pub")
    assert (bad.ok, bad.signature, bad.fingerprint) == (False, "bad", None)
    assert bad.problems[0].check == "signature"
    assert anchorpress.verify_site(site).signature == "unchecked"


def test_cryptography_is_imported_only_for_a_key(signed):
    code = "import sys, anchorpress as a; a.verify_site(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, signed], capture_output=True, check=True)
    assert b"cryptography" not in loaded.stdout
