// With no service worker, a correction is made inside the scorer's page, by that page's module. It then
// needs no signal, and the scorer never leaves the one page that can do without.
import { Correction } from "./correcting.js";
import { takeLink } from "./guard.js";
import { refuse } from "./notice.js";

const PARTS = [".bar", "#board", "#notices"];

/** @param {string} url */
export function isCorrection(url) {
  return new URL(url, location.href).pathname.endsWith("/correct");
}

/**
 * Shows a correction in place of the board.
 * @param {import("./lane.js").Lane} lane
 * @param {string} url
 * @returns {{correction: Correction, ended: Promise<void>}} which ends with the board back in its place
 */
export function correctInPlace(lane, url) {
  const own = PARTS.map((part) => document.querySelector(part) ?? "");
  const over = new AbortController();
  const { signal } = over;
  let refused = "";
  const leave = () => history.back();
  const correction = new Correction(lane.ask.bind(lane), ({ text, status }) => {
    const page = new DOMParser().parseFromString(text, "text/html");
    if (status !== 200) refused = page.querySelector(".problem")?.textContent ?? "";
    leave();
  });

  /** @param {MouseEvent} event */
  function click(event) {
    const link = takeLink(event);
    if (!link) return;
    if (isCorrection(link.href)) correction.visit(link.href);
    else leave();
  }

  /** @param {SubmitEvent} event of the form that says who bowled the frame */
  function submit(event) {
    if (event.defaultPrevented || !(event.target instanceof HTMLFormElement)) return;
    event.preventDefault();
    const fields = [...new FormData(event.target, event.submitter)];
    correction.press(new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
  }

  history.pushState(null, ""); // so that Back leads to the board
  document.addEventListener("click", click, { signal });
  document.addEventListener("submit", submit, { signal });
  const shown = correction.visit(url);
  const ended = new Promise((resolve) => addEventListener("popstate", resolve, { signal })).then(async () => {
    over.abort();
    await shown;
    for (const [i, part] of PARTS.entries()) document.querySelector(part)?.replaceWith(own[i]);
    refuse(refused);
  });
  return { correction, ended };
}
