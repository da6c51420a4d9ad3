// A call-out's form. Another night has other opponents, and each opponent their own belts: the server says which.
const form = document.getElementById("call-out");

document.getElementById("night").addEventListener("change", ({ target }) => {
  if (target.matches("select") && target.value) goTo(target.value);
  else if (target.matches("select")) document.querySelector("#night .other-day").hidden = false;
});
document.getElementById("night").addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  goTo(event.target.elements.day.value);
});

function goTo(day) {
  const address = new URL(location);
  address.searchParams.set("on", day);
  location.replace(address);
}

function offerBelts() {
  const stakes = JSON.parse(form.elements.blue.selectedOptions[0]?.dataset.stakes ?? "[]");
  for (const tick of form.querySelectorAll("[name='title[]']")) {
    tick.closest("label").hidden = !stakes.includes(tick.value);
    tick.checked &&= stakes.includes(tick.value);
  }
}
form?.addEventListener("change", offerBelts);
// A form is reset once it has been sent. The page before may be this one, for another night.
form?.addEventListener("reset", () =>
  document.querySelector("dialog").addEventListener("close", () => location.replace("corner.html")),
);
