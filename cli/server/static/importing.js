// An import's conversation. Each answer sends the file again, and the server draws what follows from it.
import { asJson } from "./fields.js";
import { once, post, settle } from "./forms.js";

const chooser = document.getElementById("file");
const conversation = document.getElementById("conversation");
let turn = 0;
let isWriting = false;

function tell(text) {
  Object.assign(document.getElementById("trouble"), { textContent: text, hidden: !text });
}

// A browser will not read a file that has been saved since it was chosen.
async function contentOf(file) {
  try {
    return await file.arrayBuffer();
  } catch {
    chooser.value = "";
    tell(`${file.name} has changed since you chose it. Choose it again: your answers are kept.`);
    chooser.focus();
    return null;
  }
}

// Whatever has the focus keeps it, and its place on the screen.
function redraw(html) {
  const { id } = conversation.contains(document.activeElement) ? document.activeElement : {};
  const top = () => document.getElementById(id)?.getBoundingClientRect().top;
  const [before, unfolded] = [top(), [...conversation.querySelectorAll("details[open]")].map((each) => each.id)];
  conversation.innerHTML = html;
  for (const each of unfolded) document.getElementById(each)?.setAttribute("open", "");
  if (top() === undefined) return conversation.scrollIntoView();
  document.getElementById(id).focus({ preventScroll: true });
  scrollBy(0, top() - before);
}

async function send(body) {
  const [file, own] = [chooser.files[0], ++turn];
  if (!file) return chooser.reportValidity();
  const content = await contentOf(file);
  if (!content) return;
  conversation.ariaBusy = "true";
  const answer = await once([file.name, file.lastModified, body], (keys) => {
    const asked = JSON.stringify({ name: file.name, ...keys, ...body });
    return post(`upload?${new URLSearchParams({ asked })}`, content, true);
  });
  if (own !== turn) return;
  conversation.ariaBusy = null;
  tell(answer?.cause ? `${answer.cause} ${answer.hint}` : "");
  if (answer?.part) redraw(answer.part);
  if (!answer?.written) return;
  chooser.value = "";
  settle();
}

function preview(changed) {
  if (isWriting) return;
  document.getElementById("confirm")?.remove();
  const form = document.getElementById("answers");
  const body = form ? asJson(form) : {};
  if (changed === "what" || changed === "reading.sheet") delete body.reading?.mapping; // those were other columns
  send(body);
}

chooser.addEventListener("click", () => (chooser.value = "")); // or choosing the same file again would be no change
chooser.addEventListener("change", () => {
  if (chooser.dataset.was !== chooser.files[0]?.name) conversation.replaceChildren();
  chooser.dataset.was = chooser.files[0]?.name;
  preview();
});
conversation.addEventListener("change", ({ target }) => preview(target.name));
conversation.addEventListener("submit", async (event) => {
  if (!event.target.matches("[data-upload]")) return;
  event.preventDefault();
  if (isWriting) return;
  isWriting = event.target.id === "confirm";
  await send(asJson(event.target));
  isWriting = false;
});
