// Handles the reviewer's name: entering it, correcting it, and handing the browser to the next.
window.anchorpressReview.names = ((review) => {
  "use strict";

  const { find, translate, element, desk, merging, controller } = review;
  const [field, spelling] = [find("[data-name]"), find("[data-spelling]")];
  const correction = find("[data-correction]");
  // A name counts only when it is complete. Each letter on the way would be another reviewer.
  let isTyping = false;

  function render() {
    const name = desk.reviewer();
    if (!isTyping) field.value = name;
    find('[data-do="correct"]').hidden = !name;
    const known = desk.reviewers().map((other) => element("option", other));
    find("datalist").replaceChildren(...known);
  }

  // The field stays where it is on the screen, since a click on Export may be under way.
  /** @param {() => void} change */
  function switching(change) {
    const [previous, top] = [desk.id(), field.getBoundingClientRect().top];
    change();
    if (desk.id() !== previous) {
      correction.hidden = true;
      controller.restart();
    }
    controller.render();
    scrollBy({ top: field.getBoundingClientRect().top - top, behavior: "instant" });
  }

  function commit() {
    if (!isTyping) return;
    isTyping = false;
    const [name, previous] = [desk.tidied(field.value), desk.reviewer()];
    if (!name) return render();
    switching(() => {
      merging.enterName(name);
      if (!previous) return;
      if (desk.isSameName(name, previous)) desk.rename(name);
      else controller.say(translate("name.switched", { name, previous }));
    });
  }

  Object.assign(controller.actions, {
    "hand-over"() {
      const previous = desk.reviewer();
      desk.openAs("");
      correction.hidden = true;
      controller.say("");
      controller.restart();
      controller.enter();
      find("[data-last]").textContent = translate("name.handed-over", { previous });
    },
    correct() {
      correction.hidden = !correction.hidden;
      spelling.value = desk.reviewer();
      spelling.focus();
    },
    rename() {
      const name = desk.tidied(spelling.value);
      if (!name) return spelling.focus();
      const renamed = desk.rename(name);
      controller.say(translate(renamed ? "name.corrected" : "name.taken", { name }));
      correction.hidden = renamed;
      if (renamed) find('[data-do="correct"]').focus();
      controller.render();
    },
  });

  field.addEventListener("input", () => (isTyping = true));
  // A field that is still the active one was left only for another window.
  field.addEventListener("blur", () => document.activeElement !== field && commit());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) controller.actions.export();
  });
  spelling.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // or it would press the button that gets the focus
    controller.actions.rename();
  });
  addEventListener("pagehide", commit);
  controller.onRender(render);

  return { commit, focus: () => field.focus() };
})(window.anchorpressReview);
