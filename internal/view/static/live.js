// The scorer's page. Keys are taken one at a time, each aimed at the board that the one before it left.
import "./awake.js";
import { board, draw, possibleKeys, showPending, showWhoIsUp } from "./board.js";
import { element, write } from "./dom.js";
import { canLeave, takeLink } from "./guard.js";
import { correctInPlace, isCorrection } from "./inplace.js";
import { install } from "./install.js";
import * as keypad from "./keypad.js";
import { isStranded, refuse, tell } from "./notice.js";
import { sendOldTaps } from "./oldtaps.js";
import * as rows from "./rows.js";
import { Scorer } from "./scorer.js";
import { follow } from "./stream.js";
import { coalesce, inTurn } from "./turns.js";

/** The same key within this time, after the turn has passed, is one tap that bounced. */
const BOUNCE_MS = 250;
/** Undo is pressed with more care, and a second one costs a ball. */
const UNDO_BOUNCE_MS = 400;
/** Taps that have waited this long are said to be waiting. */
const SLOW_MS = 1200;
const RETRY_MS = 1000;

/**
 * @typedef {object} Key
 * @property {URLSearchParams} fields
 * @property {string} label
 * @property {number} time
 * @property {URLSearchParams} [form] as it was first tried, so that trying again is the same tap
 */

const { match: id = "", events } = document.body.dataset;
const scorer = new Scorer(id, Boolean(events));
/** @type {Key[]} Pressed, and not yet taken. */
let keys = [];
/** @type {Key | undefined} The last key that was taken. */
let last;
let lastPassedTheTurn = false;
/** @type {import("./lane.js").Screen} */
let screen = { board: "", title: "" };
/** @type {import("./correcting.js").Correction | undefined} */
let correction;
let side = keypad.aim(new URLSearchParams()).get("side") ?? "0";
let aside = "";
let loaded = false;
let height = board().clientHeight;
/** The pocket's worker may have given the board as it last saw it, without asking the module. */
let remembered = !events;
/** When the server last had every tap. */
let settled = performance.now();

function show() {
  if (correction) return correction.showKeys();
  if (keys.length === 0 && !screen.waiting) settled = performance.now();
  const { signal, onPhone } = scorer;
  const slow = performance.now() - settled > SLOW_MS;
  const stuck = !onPhone && (slow || signal.state !== "live") ? keys.map(({ label }) => label) : [];
  const stopped = signal.state === "gone" || Boolean(screen.locked);
  document.body.classList.toggle("on-phone", onPhone);
  tell({ signal, screen, onPhone, stuck, slow, aside });
  document.body.classList.toggle("stopped", stopped);
  showPending(keys[0]?.fields.get("mark"));
  keypad.light(keys.map(({ fields }) => fields));
  // Until the board has caught up with the keys, nobody knows which are possible.
  if (stopped) keypad.enable([], true);
  else keypad.enable(stuck.length > 0 ? null : possibleKeys(), keys.length === 0);
}

/** @param {import("./lane.js").Screen | undefined} next */
function display(next) {
  screen = next ?? screen;
  if (correction) return;
  const rack = String(keypad.aim(new URLSearchParams()));
  if (next?.board) {
    remembered = false;
    draw(next.board);
    write("title", next.title);
    document.title = `${next.title} · pinfall`;
  }
  // Pins that were picked before another phone's ball were meant for another rack.
  if (keys.length === 0 && rack !== String(keypad.aim(new URLSearchParams()))) keypad.clear();
  show();
  requestAnimationFrame(() => {
    if (board().clientHeight < height) showWhoIsUp(); // a notice has taken some of its room
    height = board().clientHeight;
  });
}

/** @param {Key} key */
function isUndo({ fields }) {
  return fields.get("do") === "undo";
}

/** @param {Key} key */
function isQuickRepeat(key) {
  const soon = isUndo(key) ? UNDO_BOUNCE_MS : BOUNCE_MS;
  return last && String(last.fields) === String(key.fields) && key.time - last.time < soon;
}

async function takeKeys() {
  for (let key = keys[0]; key; key = keys[0]) {
    if (isQuickRepeat(key) && (lastPassedTheTurn || isUndo(key))) {
      aside = `Double tap: ${keys.shift()?.label} counted once`;
      continue;
    }
    const { up } = board().dataset;
    key.form ??= aimed(key.fields);
    const next = await scorer.press(key.form);
    if (!next) break;
    display(next);
    const behind = next.refused ? keys.splice(1).map(({ label }) => label) : [];
    refuse(behind.length > 0 ? `${next.refused} Not entered: ${key.label} ${behind.join(" ")}` : next.refused);
    // One bowler's balls may be entered in a hurry, so those count, and a bounce among them is only pointed out.
    aside = isQuickRepeat(key) && !next.refused ? `Double tap: ${key.label} counted twice` : "";
    last = next.refused ? undefined : key;
    lastPassedTheTurn = board().dataset.up !== up;
    keys.shift();
  }
  if (scorer.signal.state === "gone") keys = [];
  show();
  if (scorer.onPhone && scorer.signal.state !== "down") catchUp(); // with no signal, it is tried each second anyway
}

/**
 * Returns a key as a tap on the board that is shown.
 * @param {URLSearchParams} fields
 */
function aimed(fields) {
  const tap = crypto.getRandomValues(new Uint32Array(3)).join("-"); // randomUUID needs HTTPS
  return new URLSearchParams([...keypad.aim(fields), ["tap", tap]]);
}

const redraw = coalesce(() => inTurn(async () => display(await scorer.look(side))));

async function takeOver() {
  await scorer.takeOver(Number(board().dataset.version)).catch(console.error);
  if (scorer.onPhone) display(await scorer.look(side));
}

/** Brings the server and the page up to date with each other. Keys do not wait for it, once the module scores. */
const catchUp = coalesce(async () => {
  if (loaded && !scorer.onPhone) await inTurn(takeOver);
  if (keys.length > 0) inTurn(takeKeys);
  if (scorer.onPhone) await scorer.exchange().catch(console.error);
  if (scorer.onPhone && scorer.signal.state !== "live") show();
  else await redraw();
  if (scorer.signal.state === "gone" && !screen.waiting && scorer.onPhone) await rows.discard(id);
});

const loadModule = coalesce(async () => {
  loaded ||= await scorer.lane.start().then(Boolean, () => false);
  if (loaded) catchUp().then(install);
});

/** @param {string} url */
async function visit(url) {
  if (scorer.onPhone && !navigator.serviceWorker?.controller && isCorrection(url)) {
    const started = correctInPlace(scorer.lane, url);
    correction = started.correction;
    await started.ended;
    correction = undefined;
    await redraw();
    await catchUp();
  } else if (await canLeave()) {
    if (screen.waiting && !navigator.serviceWorker?.controller) await catchUp(); // or the server's page would lack them
    location.assign(url);
  } else {
    refuse("That page needs a signal. Scoring goes on without one.");
  }
}

/** @param {HTMLAnchorElement} link */
function switchSide({ href, search }) {
  side = new URLSearchParams(search).get("side") ?? "0";
  history.replaceState(null, "", href);
  for (const link of element("bar", HTMLElement).querySelectorAll("a")) {
    if (link.closest("nav")) link.search = search;
  }
  redraw();
}

keypad.onPress((fields, label, time) => {
  if (correction) return void correction.press(fields);
  // If the board turns out to be old, a key that was meant for it is refused.
  keys.push({ fields, label, time, form: remembered && keys.length === 0 ? aimed(fields) : undefined });
  show();
  inTurn(takeKeys);
});
keypad.form.addEventListener("change", show);

let chosen = 0;
element("conflict", HTMLElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  if (event.timeStamp - chosen < BOUNCE_MS) return; // the next choice has its buttons in the same place
  chosen = event.timeStamp;
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  const choice = new URLSearchParams({ side, tap: String(form.get("tap")), keep: String(form.get("keep")) });
  const next = await inTurn(() => scorer.choose(choice));
  display(next);
  if (next?.visit) await visit(rows.root + next.visit);
  else await catchUp();
});

element("discard", HTMLElement).addEventListener("click", async () => {
  await rows.discard(id);
  location.assign(`${rows.root}/`);
});

document.addEventListener("click", async (event) => {
  const link = correction ? null : takeLink(event);
  if (!link) return;
  if (keys.length > 0) await inTurn(takeKeys);
  if (link.matches(".side") && scorer.onPhone) switchSide(link);
  else visit(link.href);
});

addEventListener("beforeunload", (event) => {
  const onlyHere = screen.unsaved ? screen.waiting : keys.length > 0 && scorer.signal.state !== "live";
  if (onlyHere || isStranded(scorer.signal)) event.preventDefault();
});

setInterval(() => {
  const { state } = scorer.signal;
  const unsent = keys.length > 0 || (screen.waiting && !screen.conflict);
  if (unsent || (state !== "live" && state !== "gone" && !document.hidden)) catchUp();
  show();
}, RETRY_MS);

document.addEventListener("visibilitychange", () => !document.hidden && (scorer.onPhone || !events) && redraw());

showWhoIsUp();
if (events) {
  inTurn(() => sendOldTaps(id));
  // An event only says that there is news, since the board on this phone may be ahead of the server's.
  follow(events, () => loaded || loadModule(), catchUp);
  rows.changes.addEventListener("message", () => scorer.onPhone && redraw());
  loadModule();
} else {
  navigator.serviceWorker.addEventListener("message", ({ data }) => data === "changed" && redraw());
  redraw();
}
