// The replay. It only shows the moments that ringbook worked out, and knows no rule of either game.
{
  const byId = (id) => document.getElementById(id);
  const boards = JSON.parse(byId("boards").textContent);
  const [viewer, report, scrub, speed, now, clock] = ["viewer", "report", "scrub", "speed", "now", "clock"].map(byId);
  const [playButton, shareButton] = ["play", "share"].map((name) => viewer.querySelector(`[data-go=${name}]`));
  const rows = [...report.children];
  const ids = rows.map((row) => row.id);
  const last = rows.length - 1;

  // In milliseconds. A moment stays for as long as it takes to read.
  const PACE = { least: 700, word: 130, die: 250, drama: 1200, most: 20000 };
  const ADDRESS_DELAY = 350; // Safari refuses more than 100 changes of address in 30 seconds

  // On a phone the page opens with the controls below the screen, so the first moment has a way in of its own.
  const watchButton = Object.assign(document.createElement("button"), {
    className: "watch",
    textContent: "Watch the bout",
  });

  let at = 0;
  let playing = null;
  let addressing = null;

  function show(index) {
    at = Math.max(0, Math.min(last, index));
    showBoard(...boards[at]);
    showWords();
    byId("cursor").style.left = `${(100 * at) / last}%`;
    scrub.value = at;
    scrub.setAttribute("aria-valuetext", `${clock.textContent}: ${now.querySelector("p").textContent}`);
    report.querySelector("[aria-current]")?.removeAttribute("aria-current");
    rows[at].setAttribute("aria-current", "step");
    shareButton.textContent = "Share";
  }

  function showBoard(round, levels, states, totals) {
    viewer.querySelectorAll(".gauge").forEach((gauge, index) => {
      gauge.querySelector("b").textContent = levels[index];
      gauge.querySelector(".level span").style.width = `${(100 * levels[index]) / gauge.dataset.most}%`;
    });
    viewer.querySelectorAll(".effects").forEach((state, side) => {
      state.textContent = states[side];
    });
    viewer.querySelectorAll(".carded").forEach((total, side) => {
      total.hidden = !totals.length;
      total.querySelector("b").textContent = totals[side];
    });
    const outOf = clock.dataset.rounds ? ` of ${clock.dataset.rounds}` : "";
    clock.textContent = round ? `Round ${round}${outOf}` : "The replay";
  }

  // The box keeps its size, so that the buttons stay put. Words that are too many for it are set smaller.
  // Each status gets the room that the bout's longest needs, so that no moment moves a part. Past three lines, it scrolls.
  function makeRoomForStates() {
    const state = viewer.querySelector(".effects");
    if (!state) return;
    const shown = state.textContent;
    const heightOf = (text) => {
      state.textContent = text;
      return state.scrollHeight;
    };
    viewer.style.setProperty("--more", "0px");
    const tallest = Math.max(...[...new Set(boards.flatMap((board) => board[2]))].map(heightOf));
    viewer.style.setProperty("--more", `min(${tallest - heightOf("")}px, 0.9rem)`);
    state.textContent = shown;
  }

  function showWords() {
    now.replaceChildren(rows[at].lastElementChild.cloneNode(true));
    if (at === 0) now.prepend(watchButton);
    for (const size of ["", "small-type", "smallest-type"]) {
      now.className = size;
      if (now.scrollHeight <= now.clientHeight) break;
    }
    now.scrollTop = 0;
  }

  // The list keeps up with the replay, but never from under a pointer.
  function keepUp() {
    const pointedAt = matchMedia("(hover: hover)").matches && report.matches(":hover");
    if (!pointedAt) report.scrollTop = rows[at].offsetTop - report.clientHeight / 4;
  }

  function remember() {
    clearTimeout(addressing);
    addressing = setTimeout(() => history.replaceState({ visited: true }, "", `#${ids[at]}`), ADDRESS_DELAY);
  }

  function step(index) {
    show(index);
    keepUp();
    remember();
  }

  function go(index) {
    pause();
    step(index);
  }

  function readingTime() {
    const count = (selector) => now.querySelectorAll(selector).length;
    const words = now.textContent.trim().split(/\s+/).length;
    return Math.min(
      PACE.most,
      PACE.least + PACE.word * words + PACE.die * count(".roll") + PACE.drama * count(".drama"),
    );
  }

  function playOn() {
    clearTimeout(playing);
    if (at === last) return pause();
    playing = setTimeout(() => {
      step(at + 1);
      playOn();
    }, readingTime() / speed.value);
  }

  function pause() {
    clearTimeout(playing);
    playing = null;
    playButton.textContent = "Play";
  }

  function play() {
    if (playing) return pause();
    viewer.scrollIntoView({ block: "nearest" }); // whoever presses Play asks to see it
    playButton.textContent = "Pause";
    step(at === last ? 1 : at + 1);
    playOn();
  }

  async function share() {
    pause();
    const url = new URL(`#${ids[at]}`, location.href).href;
    try {
      if (navigator.share) return await navigator.share({ title: document.title, url });
      await navigator.clipboard.writeText(url);
      shareButton.textContent = "Copied";
    } catch (error) {
      // Over plain http a browser offers neither.
      if (error.name !== "AbortError") prompt("The link to this moment:", url);
    }
  }

  // The moment that the address names. A number past the last, as after a bout was cut short, is the end.
  function linked() {
    const id = location.hash.slice(1);
    if (ids.includes(id)) return ids.indexOf(id);
    return /^m\d+$/.test(id) ? last : null;
  }

  function followAddress() {
    clearTimeout(addressing);
    const index = linked();
    if (index === null && location.hash) return; // a link to some other part of the page
    pause();
    show(index ?? 0);
    keepUp();
    // On Back, Forward or a reload, the browser itself returns the page to where the reader had it.
    if (index !== null && !history.state?.visited) {
      viewer.scrollIntoView({ block: "nearest" });
      history.replaceState({ visited: true }, "");
    }
  }

  const moves = { first: () => go(0), back: () => go(at - 1), on: () => go(at + 1), last: () => go(last), play, share };
  const keysAnywhere = { ArrowLeft: moves.back, ArrowRight: moves.on };
  const keysInViewer = { ...keysAnywhere, Home: moves.first, End: moves.last }; // elsewhere these scroll the page

  for (const button of viewer.querySelectorAll("[data-go]")) button.addEventListener("click", moves[button.dataset.go]);
  watchButton.addEventListener("click", () => {
    playButton.focus({ preventScroll: true });
    play();
  });
  scrub.addEventListener("input", () => go(Number(scrub.value)));
  speed.addEventListener("change", () => playing && playOn());
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", (event) => {
    const move = (viewer.contains(event.target) ? keysInViewer : keysAnywhere)[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!move || modified || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    move();
  });
  byId("plot").addEventListener("click", (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    go(Math.round((last * (event.clientX - box.left)) / box.width));
  });
  rows.forEach((row, index) => {
    row.removeAttribute("id"); // a link to a moment now moves the viewer, not the page
    row.lastElementChild.addEventListener("click", () => {
      pause();
      show(index);
      remember();
    });
  });

  for (const part of document.querySelectorAll(".replay [hidden]")) part.hidden = false;
  document.querySelector(".replay").classList.add("driven");
  makeRoomForStates();
  addEventListener("resize", makeRoomForStates);
  show(0);
  followAddress();
}
