// Handles the review page's forms: export, import and the random sample. It loads last, and starts
// the page.
((review) => {
  "use strict";

  const { pairs, find, translate, store, desk, reading, sampling, merging, lists } = review;
  const { exporting, importing, controller, names } = review;
  const { say } = controller;
  const DEFAULT_SAMPLE_SIZE = 30;
  const [size, seed] = [find("[data-size]"), find("[data-seed]")];
  const picker = find("[data-import]");
  const offer = find("[data-elsewhere]");
  /** @type {string | undefined} */
  let shownSample;

  function render() {
    const rule = sampling.rule();
    find("[data-rule]").textContent = lists.describeSample();
    find('[data-do="undraw"]').hidden = !rule;
    const elsewhere = merging.findOtherWork();
    offer.hidden = !elsewhere;
    offer.firstElementChild.textContent = elsewhere ? translate("elsewhere", elsewhere) : "";
    // Only when the sample changes, since the reviewer may be typing another.
    const sample = JSON.stringify([desk.id(), rule]);
    if (sample === shownSample) return;
    shownSample = sample;
    const usual = Math.min(DEFAULT_SAMPLE_SIZE, Math.ceil(pairs.length / 2));
    size.value = String(rule?.drawn ?? rule?.size ?? usual);
    seed.value = rule?.seed ?? String(crypto.getRandomValues(new Uint16Array(1))[0]);
  }

  /** @param {() => ImportCounts | Promise<ImportCounts>} read */
  async function runImport(read) {
    names.commit();
    try {
      say(translate("import.done", await read()));
      controller.showAll();
    } catch (error) {
      if (!(error instanceof importing.ImportError)) throw error;
      say(error.message);
      find("[data-outcome]").scrollIntoView({ block: "nearest" });
    }
  }

  function startOver() {
    controller.showAll();
    controller.enter();
  }

  Object.assign(controller.actions, {
    export() {
      names.commit();
      const [counts, name] = [exporting.counts(), desk.reviewer()];
      if (!counts.verdicts && !counts.comments)
        return say(translate(name ? "export.empty.named" : "export.empty", { name }));
      if (!name) {
        say(translate("export.unnamed"));
        return names.focus();
      }
      const done = translate("export.done", { ...counts, file: exporting.saveJsonLines() });
      say(reading.outdated() ? `${done} ${translate("export.unconfirmed")}` : done);
    },
    finish() {
      find("[data-name]").scrollIntoView({ block: "center" });
      controller.actions.export();
    },
    csv() {
      names.commit();
      say(translate("export.saved", { file: exporting.saveCsv() }));
    },
    print: () => print(),
    import: () => picker.click(),
    adopt() {
      const other = merging.findOtherWork();
      if (other) runImport(() => importing.importWork(other.work));
    },
    draw() {
      if (!size.reportValidity() || !seed.reportValidity()) return;
      sampling.draw(seed.value, size.valueAsNumber);
      startOver();
    },
    undraw() {
      sampling.drop();
      startOver();
    },
  });

  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (file) await runImport(() => importing.importFile(file));
    picker.value = ""; // or choosing the same file again would go unnoticed
  });
  addEventListener("beforeprint", () => {
    names.commit();
    lists.showRecord();
  });
  addEventListener("beforeunload", (event) => store.hasUnsaved() && event.preventDefault());

  size.max = String(pairs.length);
  controller.onRender(render);
  controller.start();
})(window.anchorpressReview);
