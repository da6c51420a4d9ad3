// A corner tells the server when its player has it in view, so that the next visit begins with what is new.
let version = null; // the league's, as the page shows it
let told = null;

function tell(clears = false) {
  if (document.hidden || !version || (version === told && !clears)) return;
  told = version;
  fetch("do/looked", { method: "POST", body: JSON.stringify({ version, clears }) }).catch(() => (told = null));
}

document.addEventListener("live", ({ detail }) => {
  version = detail.version;
  tell();
});
document.addEventListener("visibilitychange", () => (told = null));
document.addEventListener("click", ({ target }) => target.matches("[data-clears]") && tell(true));
