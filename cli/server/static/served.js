// For a page of the site, when it is served: it keeps up with the league, and calls a player to their corner.
import { follow } from "./stream.js";

const seat = new URL("..", import.meta.url);
for (const styled of document.querySelectorAll("[data-style]")) styled.style.cssText = styled.dataset.style;
document.head.append(
  Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("static/served.css", seat) }),
);
document.getElementById("published").textContent = "Live from the league's file.";

for (const id of document.body.dataset.own?.split(" ") ?? []) {
  for (const link of document.querySelectorAll(`.ranking a[href$="boxers/${id}.html"]`))
    link.closest("tr").classList.add("yours");
}

const call = Object.assign(document.createElement("a"), { id: "call", hidden: true });
document.body.append(call);
const offer = (words, href) => Object.assign(call, { textContent: words, href, hidden: false });

const shown = document.body.dataset.version;
follow(new URL("live/league", seat), ({ version, wanted }) => {
  const isBusy = document.getElementById("viewer") || document.activeElement.matches("input");
  call.hidden = true;
  if (version !== shown && !isBusy) location.reload();
  else if (wanted) offer("Your move: to your corner", new URL("corner.html", seat));
  else if (version !== shown) offer("The league has changed: look again", location.pathname + location.search);
});
