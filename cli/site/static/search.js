// The home page's search box. Each boxer's key is their name without case, accents or spacing.
const search = document.getElementById("search");
const found = document.getElementById("found");
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\s]/g, "");

search.addEventListener("input", () => {
  const wanted = plain(search.value);
  let shown = 0;
  for (const boxer of found.children) {
    const name = plain(boxer.firstChild.firstChild.textContent);
    const matches = wanted && (boxer.dataset.key.includes(wanted) || name.includes(wanted));
    boxer.hidden = !(matches && shown++ < 8);
  }
  found.hidden = !shown;
  document.getElementById("none").textContent = wanted && !shown ? "No boxer has that name." : "";
});

search.form.addEventListener("submit", (event) => {
  if (!search.value) return;
  event.preventDefault();
  found.querySelector("li:not([hidden]) a")?.click();
});
