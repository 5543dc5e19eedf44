// Moves the cursor about a week's grid, so that a night is its numbers and nothing else.

import { element } from "./dom.js";

/** @param {unknown} target @returns {target is HTMLInputElement} */
const isBox = (target) => target instanceof HTMLInputElement && target.matches(".game");

/** @param {HTMLInputElement[]} cells of a row, its name first */
const vacant = ([name]) => /^(v|vacant|)$/i.test(name.value);

/**
 * @param {HTMLFormElement} form
 * @returns {() => void} puts the cursor in the first empty box
 */
export function driveByKeyboard(form) {
  const finish = element("finish", HTMLButtonElement);
  const perfect = Number(form.dataset.perfect);
  const rows = [...form.querySelectorAll("tbody tr")].map((row) => ({
    spare: row.closest("details") !== null,
    cells: /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("input:not([type=hidden])")]),
  }));
  // Those who end each number with Enter or Tab must not skip a box when the cursor has already moved.
  let movedItself = false;
  // Nor must those who type a vacancy's marks, though the cursor has passed over it, give them to the next bowler.
  let vacantBoxesPassed = 0;

  /** @param {HTMLInputElement} from */
  const inPlay = (from) => rows.filter(({ spare, cells }) => !spare || cells.includes(from) || cells[0].value);

  /** @param {HTMLInputElement} from */
  const boxes = (from, vacantToo = false) =>
    inPlay(from)
      .filter(({ cells }) => vacantToo || cells.includes(from) || !vacant(cells))
      .flatMap(({ cells }) => cells.filter((c, i) => i > 0 || c === from));

  /** @param {HTMLElement | undefined} to */
  function go(to) {
    to?.focus();
    if (to instanceof HTMLInputElement) to.select();
  }

  /** @param {HTMLInputElement} from @param {number} by */
  function step(from, by) {
    const all = boxes(from);
    const [to, withVacant] = [all[all.indexOf(from) + by], boxes(from, true)];
    vacantBoxesPassed = (to ? withVacant.indexOf(to) : withVacant.length) - withVacant.indexOf(from) - 1;
    go(to ?? (by > 0 ? finish : undefined));
  }

  /** @param {HTMLInputElement} from @param {number} down @param {number} across */
  function move(from, down, across) {
    const grid = inPlay(from).map(({ cells }) => cells);
    const row = grid.findIndex((cells) => cells.includes(from));
    go(grid[row + down]?.[grid[row].indexOf(from) + across]);
  }

  /** @param {KeyboardEvent} event @param {HTMLInputElement} cell @returns {(() => void) | undefined} */
  function actionFor({ key, shiftKey }, cell) {
    if (movedItself && (key === "Enter" || key === "Tab") && !shiftKey) return () => {};
    if (key === "Enter") return () => step(cell, shiftKey ? -1 : 1);
    if (!cell.matches(".game")) return undefined; // a name needs its arrows for its suggestions
    if (key === "Tab" && !shiftKey) return () => step(cell, 1);
    if (key === "Backspace" && !cell.value) return () => step(cell, -1);
    return {
      ArrowUp: () => move(cell, -1, 0),
      ArrowDown: () => move(cell, 1, 0),
      ArrowLeft: () => move(cell, 0, -1),
      ArrowRight: () => move(cell, 0, 1),
    }[key];
  }

  form.addEventListener("keydown", (event) => {
    const cell = rows.flatMap(({ cells }) => cells).find((input) => input === event.target);
    const save = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (/^v$/i.test(event.key) && vacantBoxesPassed-- > 0 && !event.ctrlKey && !event.metaKey) {
      movedItself = true;
      return event.preventDefault();
    }
    const action = save ? () => form.requestSubmit() : cell && actionFor(event, cell);
    if (!/^(Enter|Tab|Shift)$/.test(event.key)) vacantBoxesPassed = 0;
    element("surplus", HTMLElement).hidden = event.target !== finish || !/^\d$/.test(event.key);
    movedItself = false;
    if (action && !event.altKey) {
      event.preventDefault();
      action();
    }
  });

  /** A score is whole once another digit would make it more than a perfect game. @param {string} text */
  const whole = (text) => /^[av-]$/i.test(text) || (Number(text) <= perfect && Number(text) * 10 > perfect);

  form.addEventListener("input", ({ target }) => {
    if (isBox(target) && whole(target.value)) {
      step(target, 1);
      movedItself = true;
    }
  });

  /** Marks a team absent wherever it has no score. With no such box, only points by hand can forfeit. @param {Element} side */
  function forfeit(side) {
    const own = rows.filter(({ spare, cells }) => !spare && side.contains(cells[0]) && !vacant(cells));
    const empty = own.flatMap(({ cells }) => cells).filter((box) => !box.value);
    if (empty.length === 0) {
      side.querySelector("details")?.setAttribute("open", "");
      return go(/** @type {HTMLInputElement} */ (side.querySelector("[name$=points]")));
    }
    for (const box of empty) box.value = "a";
    side.dispatchEvent(new Event("input", { bubbles: true }));
    const all = boxes(empty[0]);
    go(all.slice(all.indexOf(empty[0])).find((box) => !box.value) ?? finish);
    movedItself = true;
  }

  for (const side of form.querySelectorAll(".side")) {
    const button = side.querySelector("[data-forfeit]");
    if (!button) continue; // it is scored live
    button.removeAttribute("hidden");
    button.addEventListener("click", () => forfeit(side));
    side.addEventListener("beforeinput", (event) => {
      if (!(event instanceof InputEvent && isBox(event.target) && /^f$/i.test(event.data ?? ""))) return;
      event.preventDefault();
      forfeit(side);
    });
  }

  form.addEventListener("click", ({ target }) => {
    movedItself = target instanceof HTMLElement && target.matches("[data-mark], [data-forfeit]");
    vacantBoxesPassed = 0;
    if (isBox(target)) target.select();
  });

  // A phone's number pad has no letters.
  for (const button of form.querySelectorAll("button")) {
    const mark = button.dataset.mark;
    if (!mark) continue;
    button.hidden = false;
    button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the cursor where it is
    button.addEventListener("click", () => {
      const cell = document.activeElement;
      if (!isBox(cell)) return;
      cell.value = mark;
      cell.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  element("keys", HTMLElement).hidden = false;

  return () => {
    if (rows.length === 0 || document.querySelector("#saved, .problem:not([hidden])")) return;
    go(boxes(rows[0].cells[1]).find((box) => !box.value));
  };
}
