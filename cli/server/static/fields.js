// A form's fields: what they add up to, how they follow each other, and where a refusal shows.
const filled = new WeakMap(); // each form that sends only its changes, as it came

// "terms.rounds" nests, "titles[]" is a list, and "effect[].amount" is a part of a list's item.
// What is left empty is left out. An option can stand for a flag, as a draw does.
function values(form) {
  const body = {};
  for (const control of form.elements) {
    if (!control.name || control.type === "submit" || (control.type === "checkbox" && !control.checked)) continue;
    const name = control.selectedOptions?.[0]?.dataset.as ?? control.name;
    const [list, part] = name.split("[].");
    if (part) {
      body[list] ??= [];
      const items = body[list];
      if (!items.length || part in items.at(-1)) items.push({});
      items.at(-1)[part] = control.value;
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
    if (Array.isArray(value) && value.every((item) => Object.values(item).every((part) => part === "")))
      delete body[name];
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

// A result names the two who are in the corners, and a belt is offered only in its boxer's division.
function follow(form) {
  for (const option of form.querySelectorAll("[data-corner]")) {
    const name = form.elements[option.dataset.corner]?.value;
    if (name) Object.assign(option, { value: name, text: `${name} wins` });
  }
  const division = form.elements.red?.selectedOptions?.[0]?.dataset.division;
  for (const option of form.querySelectorAll("[data-kind=title] [data-division]")) {
    option.hidden = option.disabled = Boolean(division) && option.dataset.division !== division && !option.selected;
  }
}

function clearFault(form) {
  form.querySelector(".fault")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

function showFault(form, { cause, hint, field, buttons = [] }) {
  const fault = Object.assign(document.createElement("p"), {
    className: "doubt fault",
    textContent: `${cause} ${hint}`,
  });
  fault.setAttribute("role", "alert");
  for (const { label, address } of buttons) {
    fault.append(
      " ",
      Object.assign(document.createElement("a"), { className: "button", href: address, textContent: label }),
    );
  }
  const group = [...form.querySelectorAll("[data-field]")].find((each) => each.dataset.field === field);
  group ? group.after(fault) : form.lastElementChild.before(fault);
  group?.closest("details")?.setAttribute("open", "");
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
document.addEventListener("change", ({ target }) => {
  if (target.form) follow(target.form);
  if (target.name !== "like" || !target.value) return;
  // The parts of the old plan would win over a new style.
  for (const part of target.form.querySelectorAll(
    "[name^=punch], [name=target], [name=answer], [name^=recover], [name=call]",
  ))
    part.value = "";
});
for (const form of document.forms) {
  follow(form);
  if ("changes" in form.dataset) filled.set(form, values(form));
}

export { asJson, clearFault, showFault };
