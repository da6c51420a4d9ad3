// The server's own pages: their live parts, and their forms. Nothing here knows a rule.
import * as fields from "./fields.js";
import { storage } from "./filling.js";
import { follow } from "./stream.js";

const PATIENCE = 20000; // milliseconds, and more than the server waits for a lock
const BRIEFLY = 8000; // milliseconds for which a quiet button's result stays
const STEADY = 600; // milliseconds in which a second tap would land on what the first has opened or redrawn
const progress = document.getElementById("progress");
const brief = document.getElementById("brief");
const dialog = document.querySelector("dialog");
const sent = {}; // each part's HTML, as the server last sent it
const unanswered = new Map(); // the key of each command that has had no answer, by what it asked for
const underWay = new Set(); // the forms that wait for an answer, by what they do, since they may be redrawn
let version = document.body.dataset.version; // what the forms send: the league's, when this page opened or last wrote
let latest = version; // what the stream last told of
let settling = null; // the timer after which the parts take taps again
let afterwards = null; // what to do once the dialog is closed
let briefTimer = null;
let shownAt = 0;

const stream = follow(`live/${document.body.dataset.page}${location.search}`, (news) => {
  latest = news.version;
  Object.assign(progress, {
    hidden: !news.progress,
    textContent: news.progress ? `${news.progress[0]}: ${news.progress[1]}%` : "",
  });
  if (dialog.querySelector("[data-unanswered]") && !document.querySelector(".command")) dialog.close();
  for (const [name, html] of Object.entries(news.parts)) {
    if (sent[name] === html) continue;
    sent[name] = html;
    replace(document.querySelector(`[data-part=${name}]`), html);
  }
  document.dispatchEvent(new CustomEvent("live", { detail: news }));
});

// Whatever was unfolded, typed, chosen or in focus stays so. A switch, though, shows what the server has.
function replace(part, html) {
  const FIELDS = "form:not([data-at-once]) :is(input:not([type=hidden], [type=file]), select)";
  const stateOf = (input) => (input.matches("[type=checkbox], [type=radio]") ? "checked" : "value");
  const all = (selector) => [...part.querySelectorAll(selector)];
  const unfolded = all("details[name][open] > summary").map((summary) => summary.textContent);
  const isOneOfMany = (control) => control.matches("button") || stateOf(control) === "checked";
  const placeOf = (control) => `${control.form?.id} ${control.name} ${isOneOfMany(control) ? control.value : ""}`;
  const isChanged = (input) =>
    input.options
      ? [...input.options].some((each, at) => each.selected !== each.defaultSelected && (at || !each.selected))
      : input.value !== input.defaultValue || input.checked !== input.defaultChecked;
  const typed = new Map(
    all(FIELDS)
      .filter(isChanged)
      .map((input) => [placeOf(input), input[stateOf(input)]]),
  );
  const focused =
    part.contains(document.activeElement) && document.activeElement.name && placeOf(document.activeElement);
  part.innerHTML = html;
  for (const summary of all("details[name] > summary")) {
    if (unfolded.length) summary.parentNode.open = unfolded.includes(summary.textContent);
  }
  for (const input of all(FIELDS)) input[stateOf(input)] = typed.get(placeOf(input)) ?? input[stateOf(input)];
  all("input, select, button")
    .find((control) => placeOf(control) === focused)
    ?.focus();
}

function show(html) {
  dialog.firstElementChild.innerHTML = html;
  if (!dialog.open) dialog.showModal();
  dialog.firstElementChild.scrollTop = 0;
  shownAt = performance.now();
}

function tellBriefly(html) {
  brief.innerHTML = html;
  clearTimeout(briefTimer);
  briefTimer = setTimeout(() => brief.replaceChildren(), BRIEFLY);
}

// A button has no fields to mend, so its refusal leads to its command's form.
function complain({ cause, hint, buttons = [], form }) {
  show("<h2>Not done</h2><p class=doubt role=alert></p><p></p><div class=actions></div>");
  const [first, second] = dialog.querySelectorAll("p");
  [first.textContent, second.textContent] = [cause, hint];
  const ways = form ? [...buttons, { label: "Change the details", address: form }] : buttons;
  dialog.querySelector(".actions").append(...ways.map(fields.linkTo));
}

function goBack() {
  if (document.referrer && history.length > 1) history.back();
  else location.assign("./");
}

// A write's result is a dialog, unless its form asks for less. A tool's goes on its page.
function present(answer, form) {
  const { do: name, quiet, then } = form?.dataset ?? {};
  const report = document.querySelector(`[data-report="${name}"]`);
  if (answer.written && then)
    answer.go = then.replace(/\{(\w+)\}/, (_, key) => encodeURIComponent(form.elements[key].value));
  if (answer.brief && then) {
    answer.show = null;
    storage("sessionStorage")?.setItem("brief", answer.brief); // for the page that follows
  } else if (answer.brief && quiet !== undefined) tellBriefly(answer.brief);
  else if (answer.show && report) {
    report.innerHTML = answer.show;
    report.scrollIntoView({ block: "nearest" });
    history.replaceState(null, "", answer.address);
  } else if (answer.show) show(answer.show);
  else if (answer.status === 200 && dialog.contains(form)) dialog.close();
}

// Gives the answer with its status, or nothing if there was none. What has a key waits for as long as it takes.
async function post(address, body, hasKey) {
  let gaveWay;
  // Six pages in view take all of a browser's connections, so a request that is kept waiting gets this page's.
  const giveWay = setTimeout(() => {
    gaveWay = progress.hidden;
    if (gaveWay) stream.close();
  }, 1000);
  const patience = new AbortController(); // Safari 15 has no AbortSignal.timeout
  const giveUp = setTimeout(() => hasKey || patience.abort(), PATIENCE);
  try {
    const response = await fetch(address, { method: "POST", body, signal: patience.signal });
    return { ...(await response.json()), status: response.status };
  } catch {
    const hint = hasKey
      ? "Send it again: it will be written once at most."
      : "This page will show whether it went through.";
    complain({ cause: "The server did not answer.", hint });
    dialog.querySelector("h2").dataset.unanswered = "";
    return null;
  } finally {
    clearTimeout(giveWay);
    clearTimeout(giveUp);
    if (gaveWay) stream.open();
  }
}

// A tap for a bout that has moved on is dropped without a fuss. What was typed into a form never is.
function hear(answer, form) {
  if (answer.status === 409) {
    stream.open();
    version = latest;
  }
  if (answer.status !== 200 && form?.matches(".command, [data-faults]")) fields.showFault(form, answer);
  else if (answer.status !== 200 && (form || answer.status !== 409)) complain(answer);
  present(answer, form);
  const own = document.querySelector(".command");
  const isOwn = own && form.dataset.do === own.dataset.do;
  if (answer.written && own) afterwards = isOwn && own.matches("[data-back]") ? goBack : null;
  if (answer.written && isOwn) own.reset();
  if (answer.written && (isOwn || document.querySelector("[data-part]"))) version = answer.version;
  if (answer.go && answer.show) afterwards = () => location.assign(answer.go);
  else if (answer.go) location.assign(answer.go);
  return answer.status === 200 && !answer.asks;
}

const atTheTable = () => {
  const { bout, version } = document.querySelector(".ring")?.dataset ?? {};
  return { bout, version };
};

async function act(name, body, form) {
  const answer = await post(`do/${name}`, JSON.stringify(body));
  return Boolean(answer) && hear(answer, form);
}

// A command keeps its key until it has been answered, so one that is sent again is not done again.
async function once(what, send) {
  const asked = JSON.stringify([version, what]);
  if (!unanswered.has(asked)) unanswered.set(asked, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const answer = await send({ version, once: unanswered.get(asked) });
  if (answer) unanswered.delete(asked);
  return answer;
}

async function run(form, body) {
  const address = `do/${form.dataset.do}`;
  const answer = await once([address, body], (keys) => post(address, JSON.stringify({ ...keys, ...body }), true));
  return Boolean(answer) && hear(answer, form);
}

function send(form, submitter) {
  const body = fields.asJson(form, submitter);
  const { words, do: name } = form.dataset;
  const options = Object.entries(body).flatMap(([name, value]) => [value].flat().map((each) => ` --${name} ${each}`));
  if ("plan" in form.dataset) return act("say", { ...atTheTable(), words: `plan${options.join("")}` }, form);
  const unquoted = (key) => (key === "words" ? body.words : (body[key] ?? "").replace(/["“”]/g, "'"));
  if (words)
    return act("say", { ...atTheTable(), words: words.replace(/\{(\w+)\}/g, (_, key) => unquoted(key)) }, form);
  if ("act" in form.dataset) return act(form.dataset.act, body, form);
  const seen = { seat: atTheTable(), link: {}, invite: {}, say: {}, start: { version } }[name]; // the hand-made forms
  return seen ? act(name, { ...seen, ...body }, form) : run(form, body);
}

// The second click of a double click must not press whatever the first has had drawn under the pointer.
function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), STEADY);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method === "dialog" || form.matches("[role=search], [data-upload]")) return;
  event.preventDefault();
  const doing = JSON.stringify([form.id, form.dataset]);
  if (underWay.has(doing) || (form.dataset.ask && !confirm(form.dataset.ask))) return;
  underWay.add(doing);
  if (event.submitter) settle();
  form.ariaBusy = "true";
  fields.clearFault(form);
  const isDone = await send(form, event.submitter);
  underWay.delete(doing);
  form.ariaBusy = null;
  const again = (form.id && document.getElementById(form.id)) || form; // its part may have been sent again meanwhile
  if (!form.matches(".command, .rule") && isDone !== "atOnce" in form.dataset) again.reset(); // a switch goes back only if it failed
});
dialog.addEventListener(
  "click",
  (event) => event.detail && performance.now() - shownAt < STEADY && event.preventDefault(),
);
document.addEventListener(
  "change",
  ({ target }) => target.form?.matches("[data-at-once]") && target.form.requestSubmit(),
);
// The clipboard's own API is only for HTTPS.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  const text = target.previousElementSibling;
  text.select ? text.select() : getSelection().selectAllChildren(text);
  target.textContent = document.execCommand("copy") ? "Copied" : "Copy the selected text";
});
dialog.addEventListener("close", () => afterwards?.());

const broughtAlong = storage("sessionStorage")?.getItem("brief");
if (broughtAlong) tellBriefly(broughtAlong);
storage("sessionStorage")?.removeItem("brief");

export { once, post, settle };
export const say = (words) => act("say", { ...atTheTable(), words });
