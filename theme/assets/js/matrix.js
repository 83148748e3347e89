// Filters a chapter's table of sentences and sources by words, source and status.
// Columns that are left empty are hidden.
(() => {
  "use strict";

  const filter = document.querySelector("[data-filter]");
  if (!filter) return;
  const fields = {
    words: filter.querySelector('[name="words"]'),
    source: filter.querySelector('[name="source"]'),
    status: filter.querySelector('[name="status"]'),
  };
  const summary = filter.querySelector("[role=status]");
  /** @param {string} text */
  const normalize = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  const tables = [...document.querySelectorAll(".ap-matrix")].map((element) => {
    const heads = [...element.tHead.rows[0].cells];
    const rows = [...element.tBodies[0].rows].map((row) => ({
      element: row,
      words: normalize(row.querySelector("p")?.textContent ?? ""),
      statuses: [...row.querySelectorAll(".ap-key")].map((key) => key.textContent),
      columns: [...row.cells].filter((cell) => cell.firstChild).map((cell) => cell.cellIndex),
    }));
    return { element, heads, rows };
  });

  // Returns the number of rows that are left.
  /**
   * @param {MatrixTable} table
   * @param {{ words: string[], source: string, status: string }} wanted
   */
  function filterTable({ element, heads, rows }, { words, source, status }) {
    const shown = rows.filter((row) => {
      row.element.hidden = !(
        words.every((word) => row.words.includes(word)) &&
        (!status || row.statuses.includes(status)) &&
        (!source || row.columns.some((column) => heads[column].dataset.source === source))
      );
      return !row.element.hidden;
    });
    element.parentElement.hidden = !shown.length;
    const used = new Set(shown.flatMap((row) => row.columns));
    heads.forEach((head, column) => {
      if (!shown.length || head.hidden !== used.has(column)) return;
      for (const row of element.rows) row.cells[column].hidden = !used.has(column);
    });
    return shown.length;
  }

  function apply() {
    const wanted = {
      words: normalize(fields.words.value).split(/\s+/),
      source: fields.source.value,
      status: fields.status.value,
    };
    const shown = tables.reduce((sum, table) => sum + filterTable(table, wanted), 0);
    summary.textContent = summary.dataset.wording.replace("{shown}", String(shown));
  }

  filter.addEventListener("input", apply);
  // After Back, the browser restores the fields without an input event.
  addEventListener("pageshow", () => setTimeout(apply));
  filter.hidden = false;
  apply();
})();
