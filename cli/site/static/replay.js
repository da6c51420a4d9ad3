// The replay. It only shows the moments that ringbook worked out, and knows no rule of either game.
const byId = (id) => document.getElementById(id);
const moments = JSON.parse(byId("moments").textContent);
const [viewer, report, scrub, now] = ["viewer", "report", "scrub", "now"].map(byId);
const lines = [...report.children];
const playButton = viewer.querySelector("[data-go=play]");
const last = moments.length - 1;
const PACE = 1400; // milliseconds a step
let at = 0;
let timer = null;

function show(index, remember = true) {
  at = Math.max(0, Math.min(last, index));
  const moment = moments[at];
  for (const gauge of viewer.querySelectorAll(".gauge")) {
    const value = moment.corners[gauge.dataset.side][gauge.dataset.track];
    gauge.querySelector("b").textContent = value;
    gauge.querySelector(".bar span").style.width = `${(100 * value) / gauge.dataset.most}%`;
  }
  for (const effects of viewer.querySelectorAll(".effects")) {
    const downs = moment.corners[effects.dataset.side].knockdowns;
    effects.textContent = [...(downs ? [`down ${downs}×`] : []), ...moment.effects[effects.dataset.side]].join(" · ");
  }
  const totals = [0, 1].map((side) => moment.cards.reduce((sum, card) => sum + card[side], 0));
  const cards = moment.cards.length ? ` · cards ${totals.join("-")}` : "";
  byId("clock").textContent = moment.round ? `round ${moment.round}${cards}` : "before the bell";
  byId("cursor").style.left = `${(100 * at) / last}%`;
  scrub.value = at;

  const line = lines[at - 1];
  report.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line?.setAttribute("aria-current", "step");
  report.scrollTop = line ? line.offsetTop - report.clientHeight / 3 : 0;
  now.replaceChildren(line ? line.lastElementChild.cloneNode(true) : "Press Play, or step with the arrow keys.");
  if (at === last) now.append(Object.assign(document.createElement("p"), { className: "card", textContent: byId("verdict").textContent }));
  if (remember) history.replaceState(null, "", `#m${at}`);
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = "Play";
}

function go(index) {
  pause();
  show(index);
}

function play() {
  if (timer) return pause();
  const step = () => {
    show(at + 1);
    if (at === last) pause();
  };
  if (at === last) show(0);
  playButton.textContent = "Pause";
  timer = setInterval(step, PACE);
  step();
}

function followLink() {
  const linked = /^#m(\d+)$/.exec(location.hash);
  if (!linked) return false;
  go(Number(linked[1]));
  if (Math.abs(viewer.getBoundingClientRect().top) > innerHeight / 3) viewer.scrollIntoView();
  return true;
}

const moves = { first: () => go(0), back: () => go(at - 1), play, on: () => go(at + 1), last: () => go(last) };
const keys = { ArrowLeft: moves.back, ArrowRight: moves.on, Home: moves.first, End: moves.last };

for (const button of viewer.querySelectorAll("[data-go]")) button.addEventListener("click", moves[button.dataset.go]);
scrub.addEventListener("input", () => go(Number(scrub.value)));
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
byId("plot").addEventListener("click", (event) => {
  const box = event.currentTarget.getBoundingClientRect();
  go(Math.round((last * (event.clientX - box.left)) / box.width));
});
lines.forEach((line, index) => {
  line.removeAttribute("id"); // a link to a moment now moves the viewer, not the page
  line.lastElementChild.addEventListener("click", () => go(index + 1));
});

for (const part of viewer.querySelectorAll("[hidden]")) part.hidden = false;
report.classList.add("driven");
if (!followLink()) show(0, false);
