// A live bout's panel: its buttons, and the show that it makes of each new line.
import "./filling.js";
import * as page from "./forms.js";

const STEADY = 300; // milliseconds in which a second tap would land on the next question's buttons
const DICE_FALL = 450;
const SHOUT = 2400;
const TITLE = document.title;
const shout = document.getElementById("shout");

const soundSwitch = document.getElementById("sound");
const seen = new Set(); // lines
const shares = {}; // where each bar stood
let before = null; // the panel as it last was
let hadFocus = false; // a button of the panel did, which each move draws anew
let isSteady = true;
let sound = null;

async function tap(words) {
  setSteady(false);
  await Promise.all([page.say(words), new Promise((done) => setTimeout(done, STEADY))]);
  setSteady(true);
}

function setSteady(steady) {
  isSteady = steady;
  const asking = document.querySelector(".asking");
  if (asking) asking.disabled = !steady;
}

document.addEventListener("click", ({ target }) => {
  const { say, fill } = target.closest("button")?.dataset ?? {};
  if (say !== undefined && isSteady) tap(say);
  if (fill !== undefined) Object.assign(document.querySelector("#notation input"), { value: fill }).focus();
});

document.addEventListener("focusin", ({ target }) => (hadFocus = Boolean(target.closest(".ring"))));

function moveBars(ring) {
  for (const track of ring.querySelectorAll(".track")) {
    const bar = track.querySelector(".bar span");
    const { track: name, share } = track.dataset;
    bar.style.width = `${shares[name] ?? share}%`;
    bar.getBoundingClientRect(); // so that it slides from there
    shares[name] = share;
    bar.style.width = `${share}%`;
  }
}

function fitTheLatestLine(ring) {
  const box = ring.querySelector(".story-so-far");
  box.style.minHeight = "";
  for (const size of ["large", "medium", "small", "tiny"]) {
    box.dataset.size = size;
    if (!box.firstElementChild || box.firstElementChild.offsetHeight <= box.clientHeight) return;
  }
  box.style.minHeight = `${box.firstElementChild.offsetHeight}px`; // the page scrolls, rather than cut the outcome off
}

// On the big screen, a long name, a verdict or a long bill shrinks until all of it is in view.
function shrink(element, isTooBig) {
  element.style.fontSize = "";
  let size = parseFloat(getComputedStyle(element).fontSize);
  while (size > 12 && isTooBig(element)) {
    size *= 0.9;
    element.style.fontSize = `${size}px`;
  }
}

function fit() {
  const panel = document.querySelector(".ring");
  if (document.body.dataset.page === "screen") {
    const lines = (count) => (each) =>
      each.scrollHeight > (count + 0.5) * 1.2 * parseFloat(getComputedStyle(each).fontSize);
    for (const each of document.querySelectorAll(".situation h2")) shrink(each, lines(2));
    for (const each of document.querySelectorAll(".side h3"))
      shrink(each, (name) => name.offsetHeight > panel.offsetHeight / 4 || name.scrollWidth > name.clientWidth);
    for (const each of document.querySelectorAll(".idle"))
      shrink(each, (bill) => bill.getBoundingClientRect().bottom + scrollY > innerHeight);
  }
  if (panel) fitTheLatestLine(panel);
}

// With real dice, a knockdown is known before its line is: from the question about the count.
const counting = (ring) => ring.querySelector(".asking .drama");

function celebrate(lines, panel, wasCounting) {
  const last = (selector) => lines.map((line) => [...line.querySelectorAll(selector)].pop()).find(Boolean);
  for (const line of lines) line.classList.add("fresh");
  const drama = counting(panel) ?? lines.map((line) => line.querySelector(".drama")).find(Boolean);
  const [knockdown, verdict] = [wasCounting ? null : drama, last(".verdict")];
  if (!knockdown && !verdict) return last(".hit") && ring(90, 0.15);
  setTimeout(() => {
    shout.replaceChildren(...[knockdown, verdict].filter(Boolean).map((told) => told.cloneNode(true)));
    shout.className = knockdown ? "knockdown" : "";
    shout.hidden = false;
    setTimeout(() => (shout.hidden = true), SHOUT);
    buzz([200, 80, 400]);
    if (knockdown) ring(55, 1.2);
    else for (const delay of [0, 0.35, 0.7]) ring(880, 1.2, delay);
  }, DICE_FALL);
}

function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

// The room's noises are the big screen's. A phone only says that it is wanted.
const ring = (...tone) => document.body.dataset.page === "screen" && play(...tone);
const chime = () => play(660, 0.4);

// A phone that has locked suspends its sound. Some let it resume by itself, and the others at the next tap.
function wakeSound() {
  if (sound && sound.state !== "running") sound.resume().catch(() => {});
}

function play(pitch, seconds, delay = 0) {
  if (!sound || soundSwitch.ariaPressed !== "true") return;
  wakeSound();
  const start = sound.currentTime + delay;
  const [tone, loudness] = [new OscillatorNode(sound, { frequency: pitch, type: "triangle" }), new GainNode(sound)];
  loudness.gain.setValueAtTime(0.8, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(loudness).connect(sound.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

function refresh() {
  const panel = document.querySelector(".ring");
  const isMyMove = Boolean(document.querySelector(".your-move"));
  if (isMyMove && document.title === TITLE) {
    buzz(60);
    chime();
  }
  document.title = isMyMove ? `Your move · ${TITLE}` : TITLE;
  fit();
  if (!panel || panel === before) return;
  const isSameBout = before?.dataset.bout === panel.dataset.bout;
  const lines = [...panel.querySelectorAll("[data-line]")];
  const keyOf = (line) => `${panel.dataset.bout} ${line.dataset.line}`;
  const fresh = lines.filter((line) => !seen.has(keyOf(line)));
  for (const line of fresh) seen.add(keyOf(line));
  for (const option of document.querySelectorAll("#rulings [name=side] option:not([value=''])")) {
    option.text = `${panel.querySelector(`[data-name=${option.value}]`).textContent} (${option.value})`;
  }
  moveBars(panel);
  // The big screen turns to another bout for its drama, which is in that bout's latest line.
  const hasTurned = before && !isSameBout && document.body.dataset.page === "screen";
  if (isSameBout && "going" in panel.dataset) celebrate(fresh, panel, counting(before));
  else if (hasTurned && "going" in panel.dataset)
    celebrate(
      fresh.filter((line) => line === lines[0]),
      panel,
      false,
    );
  if (isSameBout && panel.dataset.round > +before.dataset.round) ring(880, 1.2);
  if (!isSameBout && panel.dataset.pace === "exchanges" && "going" in panel.dataset) scrollTo(0, 0);
  // A round that has just been fought is above the form that sealed it.
  const isANewRound = isSameBout && fresh.length && panel.dataset.pace === "rounds";
  if (isANewRound && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
  const sealed = (ring) => ring.querySelector(".as-sealed");
  if (isSameBout && sealed(panel) && sealed(panel).textContent !== sealed(before)?.textContent)
    sealed(panel).scrollIntoView({ block: "center" });
  before = panel;
  setSteady(isSteady);
  if (hadFocus && document.activeElement === document.body)
    panel.querySelector(".story-so-far").focus({ preventScroll: true });
}

// A browser makes no sound before the first tap.
document.addEventListener("click", ({ target }) => {
  if (target === soundSwitch) soundSwitch.ariaPressed = String(soundSwitch.ariaPressed !== "true");
  if (soundSwitch?.ariaPressed === "true") sound ??= new AudioContext();
  wakeSound();
  if (target === soundSwitch) chime();
});
document.addEventListener("visibilitychange", () => document.hidden || wakeSound());
document.getElementById("fill")?.addEventListener("click", () => document.documentElement.requestFullscreen?.());
document.addEventListener("live", refresh);
addEventListener("resize", fit);
refresh();
