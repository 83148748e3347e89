// Controls the review page: chooses the pair to show, and handles the keys and buttons.
window.anchorpressReview.controller = ((review) => {
  "use strict";

  const { pairs, VERDICTS, find, translate, isObjection, verdictName } = review;
  const { store, desk, reading, work, pairView, lists, notices } = review;
  /** @type {Record<string, string | undefined>} */
  const KEYS = {
    arrowleft: "previous",
    arrowright: "next",
    c: "context",
    m: "comment",
    w: "explain",
    u: "undo",
  };
  const view = find("[data-desk]");
  const comment = find("[data-comment]");
  const publish = find("[data-publish]");
  const filter = find("[data-filter]");
  const order = find("[data-doubtful-first]");
  const keys = find("[data-keys]");

  // Chosen when the filter is, so that a pair does not vanish from it once judged.
  /** @type {Pair[]} */
  let shown = [];
  let index = 0; // past the last of `shown` is the closing message
  /** @type {Pair | null} */
  let lastJudged = null;
  /** @type {number | null} */
  let resumeAt = null; // the index to return to after explaining a verdict
  /** @type {(() => void)[]} */
  const renderers = []; // of the forms
  const current = () => shown.at(index);
  /** @param {Pair} pair */
  const isOpen = (pair) => !work.verdictOf(pair);
  const canExplain = () =>
    shown.some((pair) => pair === lastJudged && isObjection(work.verdictOf(pair)));

  function render() {
    const pair = current();
    const { judged, total, words } = lists.progress();
    Object.assign(find("progress"), { max: total, value: judged });
    find("[data-progress]").textContent = words;
    find("[data-position]").textContent = pair
      ? translate("position", { place: index + 1, total: shown.length })
      : "";
    find("[data-pair]").hidden = !pair;
    find("[data-end]").hidden = Boolean(pair);
    const end = judged === total ? "end.all" : "end.list";
    find("[data-end] h2").textContent = translate(shown.length ? end : "end.empty", {
      count: total - judged,
    });
    if (pair) pairView.show(pair);
    for (const button of view.querySelectorAll("[data-verdict]")) {
      button.disabled = !pair;
      button.ariaPressed = String(
        pair !== undefined && work.verdictOf(pair) === button.dataset.verdict,
      );
    }
    find('[data-do="context"]').ariaPressed = String(view.hasAttribute("data-in-context"));
    find('[data-do="undo"]').ariaDisabled = String(!work.canUndo());
    find('[data-do="explain"]').hidden = !canExplain();
    keys.checked = !Object.is(store.get(store.SHARED, "keys"), false);
    const name = desk.reviewer();
    find("[data-whose]").textContent = translate(name ? "whose" : "whose.unnamed", { name });
    find('[data-do="hand-over"]').hidden = !name;
    lists.showOverview(shown, pair);
    notices.show();
    for (const renderForm of renderers) renderForm();
    showStorageWarning();
  }

  function showStorageWarning() {
    const [warning, problem] = [find("[data-alarm]"), store.problem()];
    const words = problem ? translate(`storage.${problem}`) : "";
    if (warning.textContent !== words) warning.textContent = words; // or it would be read out again
    warning.hidden = !problem;
  }

  /** @param {number} target */
  function goTo(target) {
    index = Math.max(0, Math.min(target, shown.length));
    resumeAt = null;
    view.toggleAttribute("data-entered", true);
    view.focus({ preventScroll: true });
    render();
    view.scrollIntoView();
  }

  // Starts at the first pair that waits for a verdict.
  function applyFilter() {
    shown = lists.filtered(filter.value, order.checked);
    const firstOpen = shown.findIndex(isOpen);
    index = firstOpen < 0 && filter.value === "all" ? shown.length : Math.max(firstOpen, 0);
    render();
  }

  function showAll() {
    filter.value = "all";
    applyFilter();
  }

  // For another reviewer, who must not see what the last one said.
  function restart() {
    [lastJudged, resumeAt] = [null, null];
    find("[data-last]").textContent = "";
    find("[data-welcome]").hidden = pairs.some(work.entryOf);
    showAll();
  }

  /** @param {string} verdict */
  function judge(verdict) {
    const pair = current();
    if (!pair) return;
    const revising = !shown.some(isOpen);
    work.judge(pair, verdict);
    lastJudged = pair;
    const message = translate("last", { place: index + 1, verdict: verdictName(verdict) });
    find("[data-last]").textContent = `${message} ${pairView.earlierVerdicts(pair)}`;
    const ahead = shown.findIndex((other, at) => at > index && (revising || isOpen(other)));
    const next = ahead < 0 ? shown.findIndex(isOpen) : ahead;
    goTo(next < 0 ? shown.length : next);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    previous: () => goTo(index - 1),
    next: () => goTo(index + 1),
    context() {
      const shows = view.toggleAttribute("data-in-context");
      render();
      if (shows) find('[data-side="lower"] [data-context]').scrollIntoView({ block: "nearest" });
    },
    comment() {
      find("[data-commenting]").hidden = false;
      comment.focus();
      comment.scrollIntoView({ block: "nearest" });
    },
    explain() {
      if (!lastJudged || !canExplain()) return;
      const from = index;
      goTo(shown.indexOf(lastJudged));
      resumeAt = from;
      actions.comment();
    },
    confirm() {
      work.change(reading.confirmation());
      find("[data-last]").textContent = translate("confirmed");
      goTo(index);
    },
    undo() {
      if (!work.canUndo()) return;
      const rule = lists.describeSample();
      const [pair] = work.undo();
      if ((pair && !shown.includes(pair)) || rule !== lists.describeSample()) showAll();
      find("[data-last]").textContent = translate("undone");
      goTo(shown.includes(pair) ? shown.indexOf(pair) : index);
    },
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key?.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    const commenting = event.target === comment || event.target === publish;
    if (commenting && (key === "escape" || (key === "enter" && !event.shiftKey))) {
      if (event.isComposing) return;
      event.preventDefault();
      return goTo(resumeAt ?? index);
    }
    const typing =
      event.target instanceof Element &&
      event.target.closest("input:not([type=checkbox]), textarea");
    if (typing || event.altKey || (!command && !keys.checked)) return;
    if (event.target === filter && key.startsWith("arrow")) return;
    // By position too, since some layouts have digits only with Shift.
    const verdict =
      VERDICTS[Number(key) - 1] ?? VERDICTS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
    const action = command ? key === "z" && !event.shiftKey && "undo" : KEYS[key];
    if (!action && (command || !verdict)) return;
    event.preventDefault();
    if (event.repeat && !key.startsWith("arrow")) return; // a held key must not judge unread pairs
    if (action) actions[action]();
    else judge(verdict);
  }

  const app = document.querySelector("[data-review]");
  app.addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element)) return;
    const {
      verdict,
      place: clicked,
      do: action,
      discard,
    } = target.closest("button")?.dataset ?? {};
    if (verdict && detail < 2)
      judge(verdict); // nor must the second half of a double click
    else if (clicked) goTo(Number(clicked));
    else if (action) actions[action]?.();
    else if (discard && detail < 2) {
      work.change([[discard, null]]);
      render();
    }
  });
  document.addEventListener("keydown", onKey);
  find("[data-commenting]").addEventListener("input", () => {
    const pair = current();
    if (pair) work.comment(pair, comment.value, publish.checked);
    showStorageWarning();
  });
  filter.addEventListener("change", applyFilter);
  order.addEventListener("change", () => {
    store.setIfRoom(store.SHARED, "doubtful-first", order.checked);
    applyFilter();
  });
  keys.addEventListener("change", () => store.set(store.SHARED, [["keys", keys.checked]]));
  find("[data-overview]").addEventListener("toggle", render);
  store.onChange(render);

  return {
    actions,
    render,
    restart,
    showAll,
    start() {
      order.checked = Object.is(store.get(store.SHARED, "doubtful-first"), true);
      find("[data-order]").hidden = !pairs.some(review.tracing.isDoubtful);
      app.hidden = false;
      restart();
    },
    enter: () => goTo(index),
    onRender: (renderer) => renderers.push(renderer),
    say: (words) => (find("[data-outcome]").textContent = words),
  };
})(window.anchorpressReview);
