// Beneath the desk: the reviewer's name, exports and imports, and the sample.
((review) => {
  "use strict";

  const { pairs, find, say, store, work, files, lists, sampling, desk } = review;
  const USUAL_SAMPLE = 30;
  const [name, size, seed] = ["name", "size", "seed"].map((field) => find(`[data-${field}]`));
  const picker = find("[data-import]");
  const offer = find("[data-elsewhere]");
  const tell = (words) => (find("[data-outcome]").textContent = words);

  function render() {
    if (document.activeElement !== name) name.value = work.reviewer();
    find("[data-rule]").textContent = lists.rule();
    find('[data-do="undraw"]').hidden = !work.sample();
    const elsewhere = work.workElsewhere();
    offer.hidden = !elsewhere;
    offer.firstElementChild.textContent = elsewhere ? say("elsewhere", elsewhere) : "";
  }

  async function importing(take) {
    try {
      tell(say("import.done", await take()));
      desk.showAll();
      render();
    } catch (error) {
      if (!(error instanceof files.Refusal)) throw error;
      tell(error.message);
      find("[data-outcome]").scrollIntoView({ block: "nearest" });
    }
  }

  function setSample(rule) {
    work.setSample(rule);
    render();
    desk.showAll();
    desk.enter();
  }

  Object.assign(desk.actions, {
    export() {
      const count = pairs.filter(work.verdictOf).length;
      if (!count) return tell(say("export.empty"));
      if (work.reviewer()) return tell(say("export.done", { count, file: files.saveJsonLines() }));
      tell(say("export.unnamed"));
      name.focus();
    },
    finish() {
      name.scrollIntoView({ block: "center" });
      desk.actions.export();
    },
    csv: () => tell(say("export.saved", { file: files.saveCsv() })),
    print: () => print(),
    import: () => picker.click(),
    adopt: () =>
      importing(() => {
        const { reviewer, entries } = work.workElsewhere() ?? { entries: [] };
        files.continueAs(reviewer ? [reviewer] : []);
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
    desk.warn();
  });
  name.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) desk.actions.export();
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (file) await importing(() => files.take(file));
    picker.value = ""; // or choosing the same file again would go unnoticed
  });
  addEventListener("beforeprint", lists.showRecord);
  addEventListener("beforeunload", (event) => store.hasUnsaved() && event.preventDefault());
  store.onChange(render);

  size.max = pairs.length;
  size.value = work.sample()?.size ?? Math.min(USUAL_SAMPLE, Math.ceil(pairs.length / 2));
  seed.value = work.sample()?.seed ?? crypto.getRandomValues(new Uint16Array(1))[0];
  render();
})(window.anchorpressReview);
