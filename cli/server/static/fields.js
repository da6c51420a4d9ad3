// A form's fields: what they add up to, how they follow each other, and where a refusal shows.
const filled = new WeakMap(); // each form that sends only its changes, as it came

// "terms.rounds" nests, "titles[]" is a list, and "effect[].amount" is a part of a list's item.
// What is left empty is left out. An option can stand for a flag, as a draw does.
function values(form) {
  const body = {};
  const given = new Set(); // the items of lists that have something in them, besides what is hidden
  for (const control of form.elements) {
    if (!control.name || control.matches("button, :disabled, :is([type=checkbox], [type=radio]):not(:checked)"))
      continue;
    const name = (control.selectedOptions?.[0] ?? control).dataset.as ?? control.name;
    const [list, part] = name.split("[].");
    if (part) {
      body[list] ??= [];
      const items = body[list];
      if (!items.length || part in items.at(-1)) items.push({});
      items.at(-1)[part] = control.value;
      if (control.value !== "" && control.type !== "hidden") given.add(items.at(-1));
    } else if (control.value !== "") {
      const path = name.split(".");
      const last = path.pop();
      let inner = body;
      for (const key of path) {
        inner[key] ??= {};
        inner = inner[key];
      }
      if (last.endsWith("[]")) inner[last.slice(0, -2)] = [...(inner[last.slice(0, -2)] ?? []), control.value];
      else inner[last] = control.value;
    }
  }
  for (const [name, value] of Object.entries(body)) {
    if (!Array.isArray(value)) continue;
    body[name] = value.filter((item) => typeof item === "string" || given.has(item));
    if (!body[name].length) delete body[name];
  }
  return body;
}

function asJson(form, submitter) {
  let body = values(form);
  if (filled.has(form)) {
    const was = filled.get(form);
    const changed = Object.entries(body).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(was[name]));
    body = { ...Object.fromEntries(changed), cleared: Object.keys(was).filter((name) => !(name in body)) };
  }
  return {
    ...JSON.parse(form.dataset.values ?? "{}"),
    ...body,
    ...(submitter?.name && { [submitter.name]: submitter.value }),
  };
}

// Fields name the two who are in the corners, and a belt is offered only in the red corner's table of the rankings.
// Some fields are there only while an option is chosen.
function follow(form) {
  for (const each of form.querySelectorAll("[data-corner]")) {
    const name = form.elements[each.dataset.corner]?.value;
    if (name) each[each.matches("input") ? "value" : "textContent"] = name;
  }
  const red = form.elements.red?.selectedOptions?.[0];
  for (const belt of red ? form.querySelectorAll("[data-kind=title] [data-table]") : []) {
    const isChosen = belt.matches(":checked") || belt.querySelector(":checked");
    belt.hidden = !isChosen && belt.dataset.table !== red.dataset.table;
  }
  for (const fields of form.querySelectorAll("[data-when]")) {
    fields.hidden = fields.disabled = !document.getElementById(fields.dataset.when).checked;
  }
}

// The likely opponents come first.
function putOpponentsFirst({ red, blue }) {
  const table = red?.selectedOptions?.[0]?.dataset.table;
  const group = [...(blue?.children ?? [])].find((each) => each.label === table);
  if (!group) return;
  const chosen = blue.value;
  blue.firstElementChild.after(group);
  blue.value = chosen;
}

function clearFault(form) {
  form.querySelector(".fault")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

function linkTo({ label, address }) {
  return Object.assign(document.createElement("a"), { className: "button", href: address, textContent: label });
}

// Whoever takes a way out comes back to the form as they had filled it in.
function showFault(form, { cause, hint, fields = [], buttons = [], form: filledIn }) {
  const fault = Object.assign(document.createElement("p"), {
    className: "doubt fault",
    textContent: `${cause} ${hint}`,
  });
  fault.setAttribute("role", "alert");
  for (const link of buttons.map(linkTo)) {
    link.addEventListener("click", () => filledIn && history.replaceState(null, "", filledIn));
    fault.append(" ", link);
  }
  const every = [...form.querySelectorAll("[data-field]")];
  const groups = fields.flatMap((name) => every.filter((each) => each.dataset.field === name));
  for (const each of groups) each.closest("details")?.setAttribute("open", "");
  const group = groups.find((each) => !each.closest("[hidden]"));
  group ? group.after(fault) : form.lastElementChild.before(fault);
  const control = group?.querySelector("select, textarea, input:not([type=hidden])");
  control?.setAttribute("aria-invalid", "true");
  control?.focus({ preventScroll: true });
  fault.scrollIntoView({ block: "center" });
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".another")) return;
  const control = target.previousElementSibling.cloneNode(true);
  for (const each of control.children) Object.assign(each, { value: "", required: false });
  target.before(control);
  control.firstElementChild.focus();
});
// A rule is tried in the lab, together with any that are there already.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.try) return;
  const lab = document.getElementById("lab");
  const row = () =>
    [...lab.querySelectorAll("[name$='.rule']")].find((each) => [target.dataset.try, ""].includes(each.value));
  if (!row()) lab.querySelector(".another").click();
  const rule = row();
  [rule.value, rule.nextElementSibling.value] = [target.dataset.try, target.form.elements.value.value];
  lab.requestSubmit();
});
document.addEventListener("change", ({ target }) => {
  if (target.form) follow(target.form);
  if (target.name === "red") putOpponentsFirst(target.form.elements);
  if (target.name !== "like" || !target.value) return;
  // The parts of the old plan would win over a new style.
  for (const part of target.form.querySelectorAll(
    "[name^=punch], [name=target], [name=answer], [name^=recover], [name=call]",
  ))
    part.value = "";
});
for (const form of document.forms) {
  follow(form);
  putOpponentsFirst(form.elements);
  form.addEventListener("reset", () => setTimeout(follow, 0, form));
  if ("changes" in form.dataset) filled.set(form, values(form));
}

export { asJson, clearFault, linkTo, showFault };
