"""Format the result of a verification as text or JSON."""

from collections.abc import Iterator
from typing import Any

from anchorpress.commands.verify.result import CHECKS, Check, Verification
from anchorpress.support.printing import counted

_LISTED = 20  # problems of each check; the JSON has all
_CANNOT_PROVE = (
    "Digests show consistency, not authorship: whoever can change a site can make it agree with",
    "itself again. To learn who published it, check its signature with --key. Nothing here shows",
    "that a source is genuine, that a recorded check took place, or that a claim is true.",
)
_CANNOT_PROVE_SIGNED = (
    "A signature shows who published a site only if the key reached you by another route. Nothing",
    "here shows that a source is genuine, that a recorded check took place, or that a claim holds.",
)
_NOT_IN_BUNDLE = (
    "Compared by digest alone: the search index, exports, PDFs, what is said of earlier editions,",
    "and the kind of formatting in a text that has some. --vault compares everything.",
)
_NOT_COMPARED = (
    "Compared by digest alone: styles, scripts, the search index, exports, PDFs, and of each page",
    "the imprint, references, most warnings and counts, most of what is said of checks, and any",
    "words added outside a claim or its evidence. --vault compares everything.",
)


def as_text(result: Verification) -> Iterator[str]:
    if bundle := result.bundle:
        yield f"{bundle.project.title}, made by {bundle.build.generator}"
        yield f"Build ID    {bundle.build.id}"
    if result.checksums:
        yield f"SHA256SUMS  sha256:{result.checksums}"
    yield ""
    for check in CHECKS:
        problems = [problem for problem in result.problems if problem.check == check]
        verdict = "FAILED" if problems else "ok" if check in result.covered else "-"
        yield f"{verdict:<7}{check:<10}{result.covered.get(check) or _left_out(check, result)}"
        yield from (f"         {p.path}: {p.message}" for p in problems[:_LISTED])
        if len(problems) > _LISTED:
            yield f"         and {len(problems) - _LISTED:,} more, which --format json lists"
    yield ""
    if remarks := _remarks(result):
        yield from (*remarks, "")
    yield from _limits(result)
    yield ""
    yield _conclusion(result)


def as_json(result: Verification) -> dict[str, Any]:
    bundle = result.bundle
    waivers = bundle.waivers if bundle else ()
    return {
        "format": "anchorpress-verification",
        "version": 1,
        "passed": not result.problems,
        "build": bundle and bundle.build.id,
        "checksums": result.checksums and f"sha256:{result.checksums}",
        "signature": result.signature._asdict(),
        "draft": bundle and bundle.build.draft,
        "waivers": [
            {"code": w.code, "reason": w.reason, "findings": len(w.findings)} for w in waivers
        ],
        "checks": [check for check in CHECKS if check in result.covered],
        "pages": "whole" if _is_whole(result) else "part",
        "problems": [problem._asdict() for problem in result.problems],
        "remarks": _remarks(result),
        "limits": " ".join(_limits(result)),
    }


def _is_whole(result: Verification) -> bool:
    return result.has_replica or "vault" in result.covered


def _left_out(check: Check, result: Verification) -> str:
    if check != "signature":
        return "not compared"
    return "present, and not checked" if result.signature.state == "unchecked" else "none"


def _limits(result: Verification) -> tuple[str, ...]:
    always = _CANNOT_PROVE_SIGNED if result.signature.state == "good" else _CANNOT_PROVE
    if "vault" in result.covered:
        return always
    return *always, *(_NOT_IN_BUNDLE if result.has_replica else _NOT_COMPARED)


def _remarks(result: Verification) -> list[str]:
    bundle, remarks = result.bundle, []
    if bundle is None:
        return result.remarks
    build = bundle.build
    if build.draft:
        errors = sum(finding.severity == "error" for finding in bundle.findings)
        remarks.append(f"This is a draft. It records {counted(errors, 'error')}.")
    for waiver in bundle.waivers:
        findings = counted(len(waiver.findings), "finding")
        remarks.append(f"Waived: {waiver.code}, {findings}: {waiver.reason}")
    if dead := sum(node.kind == "missing" for node in bundle.nodes.values()):
        remarks.append(f"It has {counted(dead, 'broken anchor')}.")
    if build.audience:
        remarks.append(f"It was built for the audience {build.audience}.")
    if left_out := build.chapters_left_out:
        remarks.append(f"Chapters left out as below {build.min_status}: {left_out:,}.")
    if build.computations == "skipped":
        remarks.append("It was built without running its computations.")
    if templates := build.templates:
        remarks.append(
            f"It overrides templates ({', '.join(templates)}), so its pages were compared only in "
            "part, and may leave anything out. A forger can claim an override."
        )
    remarks += result.remarks
    if result.signature.state == "unchecked":
        remarks.append(
            f"A signature is present ({result.signature.path}), and was not checked. "
            "Pass the publisher's public key with --key."
        )
    return remarks


def _conclusion(result: Verification) -> str:
    if result.problems or result.bundle is None:
        return f"Verification failed: {counted(len(result.problems), 'problem')}."
    what = "draft" if result.bundle.build.draft else "site"
    waivers = result.bundle.waivers
    waived = f", under {counted(len(waivers), 'waiver')}," if waivers else ""
    vault = " and with the vault" if "vault" in result.covered else ""
    signed = ", and is signed with the key given" if result.signature.state == "good" else ""
    partly = "" if _is_whole(result) else " Its pages were compared only in part."
    return f"The {what}{waived} is consistent with itself{vault}{signed}.{partly}"
