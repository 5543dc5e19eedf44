// Moves the cursor about a week's grid, so that a night is its numbers and nothing else.

import { element } from "./dom.js";

/**
 * @param {HTMLFormElement} form
 * @returns {() => void} puts the cursor in the first empty box
 */
export function driveByKeyboard(form) {
  const finish = element("finish", HTMLButtonElement);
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
      .filter(({ cells }) => vacantToo || cells.includes(from) || !/^(v|vacant|)$/i.test(cells[0].value))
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

  form.addEventListener("input", ({ target }) => {
    // No score that starts from 31 has a third digit.
    const whole = /^([12]\d\d|300|3[1-9]|[4-9]\d|[av-])$/i;
    if (target instanceof HTMLInputElement && target.matches(".game") && whole.test(target.value)) {
      step(target, 1);
      movedItself = true;
    }
  });

  form.addEventListener("click", ({ target }) => {
    movedItself = target instanceof HTMLElement && "mark" in target.dataset;
    vacantBoxesPassed = 0;
    if (target instanceof HTMLInputElement && target.matches(".game")) target.select();
  });

  // A phone's number pad has no letters.
  for (const button of form.querySelectorAll("button")) {
    const mark = button.dataset.mark;
    if (!mark) continue;
    button.hidden = false;
    button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the cursor where it is
    button.addEventListener("click", () => {
      const cell = document.activeElement;
      if (!(cell instanceof HTMLInputElement && cell.matches(".game"))) return;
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
