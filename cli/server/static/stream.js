// Follows a stream of the server's, through sleep, a lost network and a restart. Gives `open`, anew, and `close`.
export function follow(address, onData) {
  const SILENCE = 25000; // milliseconds, and more than two pings
  const RETRY = 1000;
  const LOOK_IN = 5000;
  const notice = Object.assign(document.createElement("p"), { id: "offline", hidden: true });
  notice.textContent = "No connection. Trying again…";
  notice.setAttribute("role", "status");
  document.body.append(notice);

  let source = null;
  let timer = null;

  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  // A browser has six connections to a host over all its tabs, so a hidden tab gives its own up.
  // A corner looks in now and then, so that its title can say when it is the player's move.
  function open() {
    close();
    if (document.hidden && document.body.dataset.page !== "corner") return;
    source = new EventSource(address);
    reopenIn(SILENCE);
    source.addEventListener("ping", () => reopenIn(SILENCE));
    source.onmessage = (event) => {
      reopenIn(SILENCE);
      notice.hidden = true;
      onData(JSON.parse(event.data));
      if (document.hidden) {
        close();
        reopenIn(LOOK_IN);
      }
    };
    source.onerror = async () => {
      const wasRefused = source.readyState === EventSource.CLOSED;
      close();
      notice.hidden = false;
      reopenIn(RETRY);
      // The page itself says why, as when its link has been replaced.
      const page = wasRefused && (await fetch(location.href).catch(() => null));
      if (page?.status === 401) location.reload();
    };
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", close);
  open();
  return { open, close };
}
