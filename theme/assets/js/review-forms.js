// Handles the review page's forms: the reviewer's name, export, import and the random sample.
((review) => {
  "use strict";

  const { pairs, find, translate, store, work, files, lists, sampling, controller } = review;
  const DEFAULT_SAMPLE_SIZE = 30;
  const [name, size, seed] = [find("[data-name]"), find("[data-size]"), find("[data-seed]")];
  const picker = find("[data-import]");
  const offer = find("[data-elsewhere]");
  /** @param {string} words */
  const showMessage = (words) => (find("[data-outcome]").textContent = words);

  function render() {
    if (document.activeElement !== name) name.value = work.reviewer();
    find("[data-rule]").textContent = lists.describeSample();
    find('[data-do="undraw"]').hidden = !work.sample();
    const elsewhere = work.findOtherWork();
    offer.hidden = !elsewhere;
    offer.firstElementChild.textContent = elsewhere ? translate("elsewhere", elsewhere) : "";
  }

  /** @param {() => ImportCounts | Promise<ImportCounts>} read */
  async function runImport(read) {
    try {
      showMessage(translate("import.done", await read()));
      controller.showAll();
      render();
    } catch (error) {
      if (!(error instanceof files.ImportError)) throw error;
      showMessage(error.message);
      find("[data-outcome]").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {SampleSettings | null} settings */
  function setSample(settings) {
    work.setSample(settings);
    render();
    controller.showAll();
    controller.enter();
  }

  Object.assign(controller.actions, {
    export() {
      const count = pairs.filter(work.verdictOf).length;
      if (!count) return showMessage(translate("export.empty"));
      if (work.reviewer())
        return showMessage(translate("export.done", { count, file: files.saveJsonLines() }));
      showMessage(translate("export.unnamed"));
      name.focus();
    },
    finish() {
      name.scrollIntoView({ block: "center" });
      controller.actions.export();
    },
    csv: () => showMessage(translate("export.saved", { file: files.saveCsv() })),
    print: () => print(),
    import: () => picker.click(),
    adopt: () =>
      runImport(() => {
        const { reviewer, entries } = work.findOtherWork() ?? { entries: [] };
        files.checkReviewer(reviewer ? [reviewer] : []);
        return { count: entries.length, taken: work.merge(entries) };
      }),
    draw() {
      if (!size.reportValidity() || !seed.reportValidity()) return;
      setSample({ method: sampling.METHOD, seed: seed.value, size: size.valueAsNumber });
    },
    undraw: () => setSample(null),
  });

  name.addEventListener("input", () => {
    work.setReviewer(name.value);
    controller.showStorageWarning();
  });
  name.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) controller.actions.export();
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (file) await runImport(() => files.importFile(file));
    picker.value = ""; // or choosing the same file again would go unnoticed
  });
  addEventListener("beforeprint", lists.showRecord);
  addEventListener("beforeunload", (event) => store.hasUnsaved() && event.preventDefault());
  store.onChange(render);

  size.max = String(pairs.length);
  size.value = String(
    work.sample()?.size ?? Math.min(DEFAULT_SAMPLE_SIZE, Math.ceil(pairs.length / 2)),
  );
  seed.value = work.sample()?.seed ?? String(crypto.getRandomValues(new Uint16Array(1))[0]);
  render();
})(window.anchorpressReview);
