// The search box for boxers. Case, accents, punctuation and the order of the words do not matter.
const MOST_SHOWN = 8;
const search = document.getElementById("search");
const found = document.getElementById("found");
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "");
const words = (text) =>
  text
    .split(/[\s\-‐–]+/)
    .map(plain)
    .filter(Boolean);

// A name has two spellings: its own, and its key, in which ø is o and æ is ae.
const boxers = [...found.children].map((row) => ({
  row,
  whole: [plain(row.dataset.name), plain(row.dataset.key)],
  words: [...words(row.dataset.name), ...words(row.dataset.key)],
}));

// From 0 for the very name, to 3 for a part of it. Undefined if it does not match.
function distance(boxer, typed) {
  if (boxer.whole.includes(typed.join(""))) return 0;
  if (typed.every((word) => boxer.words.includes(word))) return 1;
  if (typed.every((word) => boxer.words.some((own) => own.startsWith(word)))) return 2;
  if (typed.every((word) => boxer.whole.some((own) => own.includes(word)))) return 3;
}

search.addEventListener("input", () => {
  const typed = words(search.value);
  const matches = boxers
    .map((boxer) => ({ row: boxer.row, distance: typed.length ? distance(boxer, typed) : undefined }))
    .filter((match) => match.distance !== undefined)
    .sort((one, other) => one.distance - other.distance);
  const shown = matches.slice(0, MOST_SHOWN).map((match) => match.row);
  for (const row of shown) row.hidden = false;
  found.replaceChildren(...shown);
  found.hidden = !shown.length;
  const more = matches.length - shown.length;
  document.getElementById("none").textContent = more
    ? `And ${more} more. Type more of the name.`
    : typed.length && !shown.length
      ? "No boxer has that name."
      : "";
});

search.form.addEventListener("submit", (event) => {
  if (!search.value) return;
  event.preventDefault();
  found.querySelector("li:not([hidden]) a")?.click();
});
