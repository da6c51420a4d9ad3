// The server's own pages: their live parts, and their forms. Nothing here knows a rule.
const page = (() => {
  const PATIENCE = 20000; // milliseconds, and more than the server waits for a lock
  const dialog = document.querySelector("dialog");
  const sent = {}; // each part's HTML, as the server last sent it
  let version = document.body.dataset.version;
  let goAfterwards = null;

  const stream = follow(`live/${document.body.dataset.page}${location.search}`, (news) => {
    version = news.version;
    for (const [name, html] of Object.entries(news.parts)) {
      if (sent[name] !== html) replace(document.querySelector(`[data-part=${name}]`), (sent[name] = html));
    }
    document.dispatchEvent(new Event("live"));
  });

  // Whatever was unfolded, typed, chosen or in focus stays so. A switch, though, shows what the server has.
  function replace(part, html) {
    const FIELDS = "form:not([data-at-once]) :is(input:not([type]), select)";
    const all = (selector) => [...part.querySelectorAll(selector)];
    const unfolded = all("details[name][open] > summary").map((summary) => summary.textContent);
    const typed = all(FIELDS).map((input) => [input.name, input.value, input === document.activeElement]);
    part.innerHTML = html;
    for (const summary of all("details[name] > summary")) {
      if (unfolded.length) summary.parentNode.open = unfolded.includes(summary.textContent);
    }
    all(FIELDS).forEach((input, at) => {
      const [name, value, hadFocus] = typed[at] ?? [];
      if (name === input.name) input.value = value;
      if (name === input.name && hadFocus) input.focus();
    });
  }

  function show(html) {
    dialog.firstElementChild.innerHTML = html;
    if (!dialog.open) dialog.showModal();
    dialog.firstElementChild.scrollTop = 0;
  }

  function complain({ cause, hint }) {
    show("<h2>Not done</h2><p class=doubt role=alert></p><p></p>");
    const [first, second] = dialog.querySelectorAll("p");
    [first.textContent, second.textContent] = [cause, hint];
  }

  // Says whether it was done. Words for a bout that has moved on are dropped without a fuss.
  async function act(name, body, form) {
    let response, answer, gaveWay;
    // Six pages in view take all of a browser's connections, so a request that is kept waiting gets this page's.
    const giveWay = setTimeout(() => {
      gaveWay = true;
      stream.close();
    }, 1000);
    try {
      response = await fetch(`do/${name}`, { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) });
      answer = await response.json();
    } catch {
      complain({ cause: "The server did not answer.", hint: "If several of its pages are in view, close some. This page will show whether it went through." });
      return false;
    } finally {
      clearTimeout(giveWay);
      if (gaveWay) stream.open();
    }
    if (response.status === 409) stream.open();
    if (!response.ok && !(response.status === 409 && name === "say")) complain(answer);
    if (answer.field) pointAt(form, answer.field);
    if (answer.show) show(answer.show);
    if (answer.show) goAfterwards = answer.go;
    else if (answer.go) location.assign(answer.go);
    return response.ok;
  }

  // "terms.rounds" nests, "titles[]" is a list, and what is left empty is left out.
  // A select that copies, as the winner's does, names the field whose value it stands for.
  function asJson(form, submitter) {
    const body = {};
    const fields = [...new FormData(form), ...(submitter?.name ? [[submitter.name, submitter.value]] : [])];
    for (const [name, typed] of fields.filter(([, value]) => value !== "")) {
      const value = form.elements[name].matches?.("[data-copies]") ? form.elements[typed].value : typed;
      const path = name.split(".");
      const last = path.pop();
      const inner = path.reduce((outer, key) => (key.endsWith("[]") ? (outer[key.slice(0, -2)] ??= [{}])[0] : (outer[key] ??= {})), body);
      if (last.endsWith("[]")) (inner[last.slice(0, -2)] ??= []).push(value);
      else inner[last] = value;
    }
    return body;
  }

  function pointAt(form, name) {
    const field = [...form.elements].find((each) => each.name.split(/[.[]/)[0] === name && each.type !== "hidden");
    if (!field) return;
    field.closest("details")?.setAttribute("open", "");
    dialog.addEventListener("close", () => field.focus(), { once: true });
  }

  const atTheTable = () => {
    const { bout, version } = document.querySelector(".ring")?.dataset ?? {};
    return { bout, version };
  };
  const say = (words) => act("say", { ...atTheTable(), words });

  function send(form, submitter) {
    const body = asJson(form, submitter);
    const { words, do: name } = form.dataset;
    const unquoted = (key) => (key === "words" ? body.words : (body[key] ?? "").replace(/["“”]/g, "'"));
    if (words) return say(words.replace(/\{(\w+)\}/g, (_, key) => unquoted(key)));
    return act(name, { ...(name === "seat" ? atTheTable() : name === "link" ? {} : { version }), ...body }, form);
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (form.method === "dialog") return;
    event.preventDefault();
    if (form.ariaBusy || (form.dataset.ask && !confirm(form.dataset.ask))) return;
    form.ariaBusy = "true";
    const isDone = await send(form, event.submitter);
    form.ariaBusy = null;
    if (isDone !== "atOnce" in form.dataset) form.reset(); // a switch goes back only if it failed
  });
  document.addEventListener("change", ({ target }) => target.form?.matches("[data-at-once]") && target.form.requestSubmit());
  dialog.addEventListener("close", () => goAfterwards && location.assign(goAfterwards));

  return { say };
})();
