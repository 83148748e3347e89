// Exports and imports. The JSON Lines are what `anchorpress review judge` reads.
window.anchorpressReview.files = ((review) => {
  "use strict";

  const { sheet, pairs, VERDICTS, say, element, now, work, sampling } = review;
  const FORMAT = "anchorpress-review";
  const VERSION = 1;
  const LARGEST_IMPORT = 50 * 1024 * 1024;
  const DIGEST = /^[0-9a-f]{64}$/;
  // What a spreadsheet would run as a formula, in full-width forms too.
  const FORMULA = /^[\s\x00-\x1f]*[=+\-@＝＋－＠]|^[\t\r\n]/;

  class Refusal extends Error {}

  // The judged pairs, those outside a sample too: an objection must not get lost.
  function records() {
    const [sample, due] = [work.sample(), new Set(work.duePairs())];
    return pairs.filter(work.verdictOf).map((pair) => {
      const entry = work.entryOf(pair);
      return {
        format: FORMAT,
        version: VERSION,
        id: pair.id,
        verdict: entry.verdict,
        upper_sha256: entry.upper_sha256,
        lower_sha256: entry.lower_sha256,
        reviewer: work.reviewer(),
        reviewer_kind: "person",
        date: entry.date,
        recorded_at: entry.recorded_at,
        ...(entry.comment && { comment: entry.comment }),
        ...(sample && due.has(pair) && { sample }),
      };
    });
  }

  const wellFormed = (_, value) => value?.toWellFormed?.() ?? value;
  const jsonLines = () => records().map((record) => `${JSON.stringify(record, wellFormed)}\n`);

  const cell = (text = "") => `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

  function csv() {
    const [sample, due] = [work.sample(), new Set(work.duePairs())];
    const rule = sample && `${sample.size} of ${sample.of}, ${sample.method}, seed ${sample.seed}`;
    const header = "id scope state verdict comment self_declared_reviewer date sample upper lower";
    const rows = pairs.map((pair) => {
      const [entry, verdict] = [work.entryOf(pair), work.verdictOf(pair)];
      const judged = verdict ? [work.reviewer(), entry.date] : ["", ""];
      const drawn = rule && due.has(pair) ? rule : "";
      const said = [work.stateOf(pair), verdict ?? "", entry?.comment];
      return [pair.id, pair.scope, ...said, ...judged, drawn, pair.upper.text, pair.lower.text];
    });
    const closed = sheet.closed.map(([id, scope]) => [id, scope, "withheld", ...Array(7).fill("")]);
    const lines = [header.split(" "), ...rows, ...closed].map((row) => `${row.map(cell)}\r\n`);
    return ["\ufeff", ...lines]; // without the mark, Excel does not read UTF-8
  }

  // Returns the file's name.
  function download(parts, extension, type) {
    const link = element("a");
    link.download = `review-${sheet.chapter.split("/").at(-1)}-${now().date}.${extension}`;
    link.href = URL.createObjectURL(new Blob(parts, { type }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return link.download;
  }

  function parse(text, line) {
    let record = null;
    try {
      record = JSON.parse(text);
    } catch {
      throw new Refusal(say("import.defect", { line }));
    }
    if (record?.format === FORMAT && record.version > VERSION)
      throw new Refusal(say("import.newer"));
    const texts = [record?.id, record?.reviewer, record?.date, record?.comment ?? ""];
    const sound =
      texts.every((value) => typeof value === "string") &&
      record.format === FORMAT &&
      record.version === VERSION &&
      record.reviewer_kind === "person" &&
      VERDICTS.includes(record.verdict) &&
      DIGEST.test(record.upper_sha256) &&
      DIGEST.test(record.lower_sha256);
    if (!sound) throw new Refusal(say("import.defect", { line }));
    return record;
  }

  // Verdicts are exported under one name, so another person's must not come among them.
  function continueAs(names) {
    const own = work.reviewer();
    const other = names.find((name) => name !== (own || names[0]));
    if (other !== undefined) throw new Refusal(say("import.other", { name: other }));
    if (own || !names[0]) return;
    if (work.hasVerdicts()) throw new Refusal(say("import.other", { name: names[0] }));
    work.setReviewer(names[0]);
  }

  // All of the file or nothing. Returns how many verdicts it holds, and how many were taken.
  async function take(file) {
    if (file.size > LARGEST_IMPORT) throw new Refusal(say("import.large"));
    const lines = (await file.text()).split("\n");
    const found = lines.flatMap((text, place) => (text.trim() ? [parse(text, place + 1)] : []));
    continueAs(found.map((record) => record.reviewer));
    const rule = found.find(({ sample }) => sample?.chapter === sheet.chapter)?.sample;
    if (sampling.isRule(rule) && !pairs.some(work.verdictOf)) work.setSample(rule);
    const entries = found.map(({ id, verdict, date, upper_sha256, lower_sha256, ...rest }) => {
      const [comment, recorded_at] = [rest.comment ?? "", String(rest.recorded_at ?? date)];
      return [id, { verdict, comment, date, recorded_at, upper_sha256, lower_sha256 }];
    });
    return { count: found.length, taken: work.merge(entries) };
  }

  return {
    Refusal,
    take,
    continueAs,
    saveJsonLines: () => download(jsonLines(), "jsonl", "application/jsonl"),
    saveCsv: () => download(csv(), "csv", "text/csv;charset=utf-8"),
  };
})(window.anchorpressReview);
