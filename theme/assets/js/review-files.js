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
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they can hide the start of a formula
  const FORMULA = /^[\s\x00-\x1f]*[=+\-@＝＋－＠]|^[\t\r\n]/;

  class ImportError extends Error {}

  // The judged pairs, those outside a sample too: an objection must not get lost.
  function records() {
    const [sample, toReview] = [work.sample(), new Set(work.pairsToReview())];
    return pairs.flatMap((pair) => {
      const entry = work.entryOf(pair);
      if (!entry || !work.verdictOf(pair)) return [];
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

  /** @param {string} _ @param {unknown} value */
  const wellFormed = (_, value) =>
    typeof value === "string" ? (value.toWellFormed?.() ?? value) : value;
  const jsonLines = () => records().map((record) => `${JSON.stringify(record, wellFormed)}\n`);

  const csvCell = (text = "") => `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

  function csv() {
    const [sample, toReview] = [work.sample(), new Set(work.pairsToReview())];
    const rule = sample && `${sample.size} of ${sample.of}, ${sample.method}, seed ${sample.seed}`;
    const header = "id scope state verdict comment self_declared_reviewer date sample upper lower";
    const rows = pairs.map((pair) => {
      const [entry, verdict] = [work.entryOf(pair), work.verdictOf(pair)];
      const judged = verdict ? [work.reviewer(), String(entry?.date ?? "")] : ["", ""];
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
  /** @param {string[]} parts @param {string} extension @param {string} type */
  function download(parts, extension, type) {
    const link = element("a");
    link.download = `review-${data.chapter.split("/").at(-1)}-${now().date}.${extension}`;
    link.href = URL.createObjectURL(new Blob(parts, { type }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return link.download;
  }

  /** @param {Unchecked} record @returns {record is VerdictRecord} */
  const isRecord = (record) =>
    record?.format === FORMAT &&
    record.version === VERSION &&
    record.reviewer_kind === "person" &&
    [record.id, record.reviewer, record.date, record.comment ?? ""].every(
      (text) => typeof text === "string",
    ) &&
    VERDICTS.some((verdict) => verdict === record.verdict) &&
    [record.upper_sha256, record.lower_sha256].every(
      (hash) => typeof hash === "string" && DIGEST.test(hash),
    );

  /** @param {string} text @param {number} line */
  function parse(text, line) {
    /** @type {Unchecked} */
    let record;
    try {
      record = JSON.parse(text);
    } catch {
      throw new ImportError(translate("import.defect", { line }));
    }
    if (record?.format === FORMAT && Number(record.version) > VERSION)
      throw new ImportError(translate("import.newer"));
    if (!isRecord(record)) throw new ImportError(translate("import.defect", { line }));
    return record;
  }

  // Verdicts are exported under one name, so another person's are refused. A reviewer who has no
  // name and no verdicts yet gets the imported name.
  /** @param {string[]} names */
  function checkReviewer(names) {
    const own = work.reviewer();
    const other = names.find((name) => name !== (own || names[0]));
    if (other !== undefined) throw new ImportError(translate("import.other", { name: other }));
    if (own || !names[0]) return;
    if (work.hasVerdicts()) throw new ImportError(translate("import.other", { name: names[0] }));
    work.setReviewer(names[0]);
  }

  // All of the file or nothing. Returns how many verdicts it holds, and how many were taken.
  /** @param {File} file */
  async function importFile(file) {
    if (file.size > MAX_IMPORT_BYTES) throw new ImportError(translate("import.large"));
    const lines = (await file.text()).split("\n");
    const found = lines.flatMap((text, index) => (text.trim() ? [parse(text, index + 1)] : []));
    checkReviewer(found.map((record) => record.reviewer));
    const rule = found.find(({ sample }) => sample?.chapter === data.chapter)?.sample;
    if (sampling.isSettings(rule) && !pairs.some(work.verdictOf)) work.setSample(rule);
    const entries = found.map(({ id, verdict, date, upper_sha256, lower_sha256, ...rest }) => {
      const [comment, recorded_at] = [rest.comment ?? "", String(rest.recorded_at ?? date)];
      return { id, entry: { verdict, comment, date, recorded_at, upper_sha256, lower_sha256 } };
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
