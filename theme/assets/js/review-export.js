// Exports the open reviewer's work, as the JSON Lines that `anchorpress review judge` reads, or as CSV.
window.anchorpressReview.exporting = ((review) => {
  "use strict";

  const { data, pairs, element, now, stringOf, edition, store, desk, entries, reading } = review;
  const { sampling, context, work, lists } = review;
  const FORMAT = "anchorpress-review";
  const VERSION = 2;
  const LONGEST_NAME = 40; // characters of the reviewer's name in a file's
  const COLUMNS = `id scope state verdict comment self_declared_reviewer date sample upper lower
    upper_context lower_context publish_comment`.split(/\s+/);
  // What a spreadsheet would run as a formula, in full-width forms too.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they can hide the start of a formula
  const FORMULA = /^[\s\x00-\x1f]*[=+\-@＝＋－＠]|^[\t\r\n]/;

  /** @param {Binding} binding */
  const bindingKeys = ({ upper_sha256, lower_sha256, context_sha256, place }) => ({
    upper_sha256,
    lower_sha256,
    ...(context_sha256 && { context_sha256, place }),
  });

  /** @param {Entry} entry */
  const commentKeys = ({ comment, publish_comment, commented_at }) => ({
    ...(comment.trim() && { comment, ...(publish_comment && { publish_comment }) }),
    ...(commented_at && { commented_at }),
  });

  // A verdict that binds no context was given under version 1, and is exported as it was then.
  /** @param {Entry} entry @param {object} [whole_chapter] */
  const verdictLine = (entry, whole_chapter) => ({
    format: FORMAT,
    version: entry.context_sha256 ? VERSION : 1,
    id: entry.id,
    verdict: entry.verdict,
    ...bindingKeys(entry),
    reviewer: desk.reviewer(),
    reviewer_kind: "person",
    date: entry.date,
    recorded_at: entry.recorded_at,
    ...commentKeys(entry),
    ...(entry.context_sha256 && edition.chapterOf(entry.id) && { whole_chapter }),
  });

  // Booking ignores the digests of a comment. They let an import follow it.
  /** @param {Entry} entry @param {Binding} binding */
  function commentLines(entry, binding) {
    if (!entry.comment.trim()) return [];
    const commented_at = entry.commented_at || entry.recorded_at;
    const line = {
      format: FORMAT,
      version: VERSION,
      id: binding.id,
      ...bindingKeys(binding),
      reviewer: desk.reviewer(),
      reviewer_kind: "person",
      date: commented_at.slice(0, 10),
      ...commentKeys({ ...entry, commented_at }),
    };
    return [line];
  }

  // Booking refuses two verdicts on one ID, and a stray's may have passed to another sentence.
  /** @param {string} id @param {Set<string>} used */
  function unusedId(id, used) {
    let free = id;
    while (used.has(free)) free = free.replace(/<-|$/, "-0$&");
    used.add(free);
    return free;
  }

  /** @param {Set<string>} used The IDs that have a verdict. */
  const strayLines = (used) =>
    entries.strays().flatMap(({ entry }) => {
      if (!entry.verdict) return commentLines(entry, entry);
      return verdictLine({ ...entry, id: unusedId(entry.id, used) }, reading.forStray(entry));
    });

  // Verdicts outside a sample too: an objection must not get lost.
  /** @returns {object[]} */
  function records() {
    const [sample, chapter] = [sampling.rule(), reading.forExport()];
    const drawn = new Set(sample ? sampling.pairsToReview() : []);
    const onPairs = pairs.flatMap((pair) => {
      const entry = work.entryOf(pair);
      if (!entry) return [];
      if (!work.verdictOf(pair)) return commentLines(entry, entries.bindingTo(pair));
      const line = verdictLine(entries.seenOn(entry, pair), chapter);
      return { ...line, ...(drawn.has(pair) && { sample }) };
    });
    const judged = new Set(pairs.filter(work.verdictOf).map((pair) => pair.id));
    const lines = [...onPairs, ...strayLines(judged)];
    // With these, an import goes on with the same sample, whatever is edited meanwhile.
    const waiting = [...drawn].filter((pair) => !work.verdictOf(pair));
    const members = waiting.map((pair) => ({
      id: pair.id,
      date: now().date,
      ...bindingKeys(entries.bindingTo(pair)),
    }));
    const unjudged = members.length > 0 && { sample_unjudged: { ...sample, members } };
    return lines.map((line, index) => (index ? line : { ...line, ...unjudged }));
  }

  /** @param {string} _ @param {unknown} value */
  const wellFormed = (_, value) =>
    typeof value === "string" ? (value.toWellFormed?.() ?? value) : value;
  const jsonLines = () => records().map((record) => `${JSON.stringify(record, wellFormed)}\n`);

  /** @param {Entry | null} entry @param {string | null} verdict */
  const judgement = (entry, verdict) => ({
    ...(verdict && { verdict, self_declared_reviewer: desk.reviewer(), date: entry?.date }),
    comment: entry?.comment,
    publish_comment: entry?.comment && entry.publish_comment ? "yes" : "",
  });

  /** @returns {Record<string, string | undefined>[]} */
  function rows() {
    const [sample, toReview] = [sampling.rule(), new Set(sampling.pairsToReview())];
    const rule = sample && `${sample.size} of ${sample.of}, ${sample.method}, seed ${sample.seed}`;
    const onPairs = pairs.map((pair) => ({
      id: pair.id,
      scope: pair.scope,
      state: work.stateOf(pair),
      ...judgement(work.entryOf(pair), work.verdictOf(pair)),
      sample: rule && toReview.has(pair) ? rule : "",
      upper: pair.upper.text,
      lower: pair.lower.text,
      upper_context: context.asText(pair.upper),
      lower_context: context.asText(pair.lower),
    }));
    const strays = entries.strays().map(({ entry }) => ({
      id: entry.id,
      state: "unplaced",
      ...judgement(entry, entry.verdict),
      upper: lists.claimOf(entry),
      lower: entry.lower,
    }));
    const closed = data.closed.map(([id, scope]) => ({ id, scope, state: "withheld" }));
    return [...onPairs, ...strays, ...closed];
  }

  const csvCell = (text = "") => `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

  function csv() {
    const table = [COLUMNS, ...rows().map((row) => COLUMNS.map((column) => row[column]))];
    // Without the mark, Excel does not read UTF-8.
    return ["\ufeff", ...table.map((row) => `${row.map(csvCell)}\r\n`)];
  }

  // The time sets apart the exports of two browsers, and a number those of one second.
  /** @param {string} extension */
  function newFileName(extension) {
    const letters = [...desk.reviewer().toLowerCase()].slice(0, LONGEST_NAME).join("");
    const who = letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const time = `${now().date}-${new Date().toTimeString().slice(0, 8).replaceAll(":", "")}`;
    const stem = ["review", data.chapter.split("/").at(-1), ...who, time].join("-");
    const stored = store.get(store.SHARED, "files");
    const used = Array.isArray(stored) ? stored.filter((one) => stringOf(one).includes(time)) : [];
    let name = `${stem}.${extension}`;
    for (let count = 2; used.includes(name); count++) name = `${stem}-${count}.${extension}`;
    store.setIfRoom(store.SHARED, "files", [...used, name]);
    return name;
  }

  // Returns the file's name.
  /** @param {string[]} parts @param {string} extension @param {string} type */
  function download(parts, extension, type) {
    const link = element("a");
    link.download = newFileName(extension);
    link.href = URL.createObjectURL(new Blob(parts, { type }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return link.download;
  }

  function counts() {
    const lines = records();
    const [verdicts, comments] = ["verdict", "comment"].map(
      (key) => lines.filter((line) => key in line).length,
    );
    return { verdicts, comments };
  }

  return {
    FORMAT,
    VERSION,
    counts,
    saveJsonLines: () => download(jsonLines(), "jsonl", "application/jsonl"),
    saveCsv: () => download(csv(), "csv", "text/csv;charset=utf-8"),
  };
})(window.anchorpressReview);
