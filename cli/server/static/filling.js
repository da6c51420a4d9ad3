// Filling a form in: from a choice that stands for several fields, from a request to mend, and from before a reload.
const isTicked = (control) => control.matches("[type=checkbox], [type=radio]");

// `values` has a list of texts for each field's name. For ticks, those are the ones to tick.
function fill(form, values) {
  for (const control of [...form.elements].filter((each) => each.name in values)) {
    if (isTicked(control)) control.checked = values[control.name].includes(control.value);
    else control.value = values[control.name][0] ?? "";
  }
}

function keepDraft(form) {
  const place = `draft ${location.pathname}${form.dataset.draft}`;
  const draft = JSON.parse(storage()?.getItem(place) ?? "{}");
  fill(form, { ...JSON.parse(form.dataset.mends ?? "{}"), ...draft });
  const started = new FormData(form);
  const save = () => {
    const now = new FormData(form);
    for (const { name, type } of form.elements) {
      const isChanged = name in draft || String(now.getAll(name)) !== String(started.getAll(name));
      if (name && type !== "hidden" && isChanged) draft[name] = now.getAll(name);
    }
    storage()?.setItem(place, JSON.stringify(draft));
  };
  for (const kind of ["input", "change"])
    document.addEventListener(kind, ({ target }) => target.form === form && save());
  form.addEventListener("reset", () => storage()?.removeItem(place));
  form.dispatchEvent(new Event("change"));
}

// A browser that is told to keep no cookies refuses even to be asked.
export function storage(kind = "localStorage") {
  try {
    return window[kind];
  } catch {
    return null;
  }
}

document.addEventListener("change", ({ target }) => {
  const { fills } = target.selectedOptions?.[0]?.dataset ?? {};
  if (fills) fill(target.form, JSON.parse(fills));
});
addEventListener("DOMContentLoaded", () => document.querySelectorAll("form[data-draft]").forEach(keepDraft));
