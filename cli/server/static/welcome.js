// The welcome page's form. There is no league yet, and so no stream and no dialog.
import * as fields from "./fields.js";

const form = document.getElementById("welcome");
const UNANSWERED = {
  cause: "The server did not answer.",
  hint: "Open your link again to see whether the league began.",
};

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  fields.clearFault(form);
  const response = await fetch("do/found", { method: "POST", body: JSON.stringify(fields.asJson(form)) }).catch(
    () => null,
  );
  if (response?.status === 405) return location.assign("desk.html"); // the league has been started meanwhile
  const answer = response ? await response.json() : UNANSWERED;
  if (answer.go) return location.assign(answer.go);
  fields.showFault(form, answer);
  form.ariaBusy = null;
});
