// Keeps the page fresh. The server holds each request until there is something new to show.
const view = document.getElementById("view");
const notice = document.getElementById("notice");
const RETRY_MS = 1000;
const PATIENCE_MS = 30000;
let asking = new AbortController();

function tell(text) {
  notice.textContent = text;
  notice.hidden = !text;
}

function overflows() {
  const handout = view.querySelector(".handout");
  if (handout && handout.offsetHeight > handout.parentElement.clientHeight + 1) return true;
  return [...view.querySelectorAll(".column")].some((each) => each.scrollHeight > each.clientHeight + 1);
}

// Makes the type smaller until a television shows every card, and the newest handout.
function fit() {
  const page = document.documentElement;
  let scale = 1;
  page.style.setProperty("--scale", scale);
  while (scale > 0.6 && overflows()) {
    scale -= 0.05;
    page.style.setProperty("--scale", scale);
  }
}

// True if the server answered with the view, or with word that it has not changed.
async function ask() {
  const mine = (asking = new AbortController());
  const timer = setTimeout(() => mine.abort(), PATIENCE_MS);
  const seen = notice.hidden ? view.dataset.version : "";
  try {
    const reply = await fetch(`${location.pathname}/next?seen=${seen}`, { signal: mine.signal });
    if (reply.status === 200) {
      view.innerHTML = await reply.text();
      view.dataset.version = reply.headers.get("Version");
      fit();
    } else if (reply.status === 404) {
      view.replaceChildren();
    }
    tell(reply.ok ? "" : await reply.text());
    return reply.ok;
  } catch {
    if (!mine.signal.aborted) tell("Out of touch with the table. Trying again…");
    return mine.signal.aborted;
  } finally {
    clearTimeout(timer);
  }
}

// A page that is out of sight holds no connection, and one that wakes asks afresh.
async function follow() {
  for (;;) {
    if (document.hidden) {
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    } else if (!(await ask())) {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

document.addEventListener("visibilitychange", () => asking.abort());
addEventListener("online", () => asking.abort());
addEventListener("resize", fit);
fit();
follow();
