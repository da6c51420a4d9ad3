// A new boxer's form. A score that is placed twice changes places, and the server says what follows from the sheet.
import * as fields from "./fields.js";

const form = document.getElementById("make");
const scores = [...form.querySelectorAll("[data-score]")];
let asked = 0;

async function show() {
  const { weight, specialty } = fields.asJson(form);
  const placed = Object.fromEntries(
    scores.filter((each) => each.value).map((each) => [each.dataset.score, each.value]),
  );
  const turn = ++asked;
  const response = await fetch("do/sheet", {
    method: "POST",
    body: JSON.stringify({ weight, specialty, scores: placed }),
  }).catch(() => null);
  const answer = response?.ok && (await response.json());
  if (answer && turn === asked) document.getElementById("follows").innerHTML = answer.part;
}

form.addEventListener("change", ({ target }) => {
  const other =
    scores.includes(target) && scores.find((each) => each !== target && each.value && each.value === target.value);
  if (other) other.value = target.dataset.was ?? "";
  for (const each of scores) each.dataset.was = each.value;
  show();
});
