// What the server's ordinary pages do for matches that are scored with no signal.
import { guard } from "./guard.js";
import { install } from "./install.js";
import { problem, taps } from "./notice.js";
import * as rows from "./rows.js";
import { ask } from "./server.js";

const { root } = rows;
const notes = document.createElement("div");
const refusal = document.createElement("div");

/** @param {import("./rows.js").Row} row */
function noteOf({ id, title, waiting }) {
  const path = `${root}/matches/${id}`;
  const note = problem(`${taps(waiting)} on this phone ${waiting === 1 ? "has" : "have"} not reached the server. `);
  // At the match's own address, an ordinary page with no way to sign in says that the match is gone.
  if (location.pathname === path && !document.getElementById("key")) {
    const button = Object.assign(document.createElement("button"), { textContent: "Discard" });
    button.addEventListener("click", () => rows.discard(id).then(showWaiting));
    note.append(button);
  } else {
    note.append(
      Object.assign(document.createElement("a"), { href: path, textContent: `Open ${title || "the match"}` }),
    );
  }
  return note;
}

/** Taps are sent from their match's page, so other pages lead to it. */
async function showWaiting() {
  const elsewhere = (await rows.list()).filter(
    ({ id, waiting }) => waiting > 0 && !location.pathname.startsWith(`${root}/matches/${id}/`),
  );
  notes.replaceChildren(...elsewhere.map(noteOf));
  if (elsewhere.length > 0) document.querySelector("main")?.prepend(notes);
  else notes.remove();
}

if (!document.getElementById("kept")) {
  rows.changes.addEventListener("message", showWaiting);
  showWaiting();
}

if (location.pathname === `${root}/` && !document.getElementById("key")) {
  install();
  rows.forgetOld();
}

if (!isSecureContext && location.pathname.startsWith(`${root}/matches/`)) {
  guard(() => {
    refusal.replaceChildren(problem("No signal, so nothing was done. Keep this page open, and try again."));
    document.querySelector("main")?.prepend(refusal);
    refusal.scrollIntoView({ block: "nearest" });
  });
}

// The cookie goes first, or a match that is open in another tab would be stored again.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.action.endsWith("/signout")) return;
  event.preventDefault();
  await ask(form.action, new URLSearchParams());
  await rows.forgetMatches();
  form.submit();
});
