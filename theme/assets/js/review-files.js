// Exports verdicts as JSON Lines or CSV, and imports the JSON Lines.
// `anchorpress review judge` reads the same JSON Lines.
window.anchorpressReview.files = ((review) => {
  "use strict";

  const { data, pairs, VERDICTS, translate, element, now, work, sampling } = review;
  const FORMAT = "anchorpress-review";
  const VERSION = 1;
  const MAX_IMPORT_BYTES = 50 * 1024 * 1024;
  const DIGEST = /^[0-9a-f]{64}$/;
  // What a spreadsheet would run as a formula, in full-width forms too.
  const FORMULA = /^[\s\x00-\x1f]*[=+\-@＝＋－＠]|^[\t\r\n]/;

  class ImportError extends Error {}

  // The judged pairs, those outside a sample too: an objection must not get lost.
  function records() {
    const [sample, toReview] = [work.sample(), new Set(work.pairsToReview())];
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
        ...(sample && toReview.has(pair) && { sample }),
      };
    });
  }

  const wellFormed = (_, value) => value?.toWellFormed?.() ?? value;
  const jsonLines = () => records().map((record) => `${JSON.stringify(record, wellFormed)}\n`);

  const csvCell = (text = "") => `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

  function csv() {
    const [sample, toReview] = [work.sample(), new Set(work.pairsToReview())];
    const rule = sample && `${sample.size} of ${sample.of}, ${sample.method}, seed ${sample.seed}`;
    const header = "id scope state verdict comment self_declared_reviewer date sample upper lower";
    const rows = pairs.map((pair) => {
      const [entry, verdict] = [work.entryOf(pair), work.verdictOf(pair)];
      const judged = verdict ? [work.reviewer(), entry.date] : ["", ""];
      const drawn = rule && toReview.has(pair) ? rule : "";
      const judgement = [work.stateOf(pair), verdict ?? "", entry?.comment];
      return [
        pair.id,
        pair.scope,
        ...judgement,
        ...judged,
        drawn,
        pair.upper.text,
        pair.lower.text,
      ];
    });
    const closed = data.closed.map(([id, scope]) => [id, scope, "withheld", ...Array(7).fill("")]);
    const lines = [header.split(" "), ...rows, ...closed].map((row) => `${row.map(csvCell)}\r\n`);
    return ["\ufeff", ...lines]; // without the mark, Excel does not read UTF-8
  }

  // Returns the file's name.
  function download(parts, extension, type) {
    const link = element("a");
    link.download = `review-${data.chapter.split("/").at(-1)}-${now().date}.${extension}`;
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
      throw new ImportError(translate("import.defect", { line }));
    }
    if (record?.format === FORMAT && record.version > VERSION)
      throw new ImportError(translate("import.newer"));
    const texts = [record?.id, record?.reviewer, record?.date, record?.comment ?? ""];
    const valid =
      texts.every((value) => typeof value === "string") &&
      record.format === FORMAT &&
      record.version === VERSION &&
      record.reviewer_kind === "person" &&
      VERDICTS.includes(record.verdict) &&
      DIGEST.test(record.upper_sha256) &&
      DIGEST.test(record.lower_sha256);
    if (!valid) throw new ImportError(translate("import.defect", { line }));
    return record;
  }

  // Verdicts are exported under one name, so another person's are refused. A reviewer who has no
  // name and no verdicts yet gets the imported name.
  function checkReviewer(names) {
    const own = work.reviewer();
    const other = names.find((name) => name !== (own || names[0]));
    if (other !== undefined) throw new ImportError(translate("import.other", { name: other }));
    if (own || !names[0]) return;
    if (work.hasVerdicts()) throw new ImportError(translate("import.other", { name: names[0] }));
    work.setReviewer(names[0]);
  }

  // All of the file or nothing. Returns how many verdicts it holds, and how many were taken.
  async function importFile(file) {
    if (file.size > MAX_IMPORT_BYTES) throw new ImportError(translate("import.large"));
    const lines = (await file.text()).split("\n");
    const found = lines.flatMap((text, index) => (text.trim() ? [parse(text, index + 1)] : []));
    checkReviewer(found.map((record) => record.reviewer));
    const rule = found.find(({ sample }) => sample?.chapter === data.chapter)?.sample;
    if (sampling.isSettings(rule) && !pairs.some(work.verdictOf)) work.setSample(rule);
    const entries = found.map(({ id, verdict, date, upper_sha256, lower_sha256, ...rest }) => {
      const [comment, recorded_at] = [rest.comment ?? "", String(rest.recorded_at ?? date)];
      return [id, { verdict, comment, date, recorded_at, upper_sha256, lower_sha256 }];
    });
    return { count: found.length, taken: work.merge(entries) };
  }

  return {
    ImportError,
    importFile,
    checkReviewer,
    saveJsonLines: () => download(jsonLines(), "jsonl", "application/jsonl"),
    saveCsv: () => download(csv(), "csv", "text/csv;charset=utf-8"),
  };
})(window.anchorpressReview);
