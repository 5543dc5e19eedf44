// Boxes that take counts and marks. A phone's own keyboards have one or the
// other, so on a touch screen they get a pad with both.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/** @type {Box[]} */
const boxes = [...document.querySelectorAll("input"), ...document.querySelectorAll("textarea")].filter(
  (box) => box.dataset.pad,
);

for (const field of document.querySelectorAll(".marks-box")) {
  const box = field.querySelector("textarea");
  box?.addEventListener("input", () => {
    field.classList.toggle("long", box.value.length > "300 ".length);
    box.scrollIntoView({ block: "nearest" });
  });
  box?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
}

document.getElementById(document.querySelector("form[data-focus]")?.getAttribute("data-focus") ?? "")?.focus();

/**
 * Moves on to the next box, or after the last puts the pad away.
 * @param {Box} box
 * @param {boolean} pastFrame whether the rest of its frame's boxes stay empty
 */
function moveOn(box, pastFrame) {
  const later = boxes.slice(boxes.indexOf(box) + 1);
  const next = (pastFrame && later.find((other) => other.parentElement !== box.parentElement)) || later[0];
  if (next) next.focus();
  else box.blur();
}

/**
 * @param {Box} box
 * @param {string} key
 */
function press(box, key) {
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const filled = boxes.slice(0, boxes.indexOf(box) + 1).findLast((other) => other.value) ?? box;
  if (key === "Next") {
    moveOn(box, false);
  } else if (key === "ABC") {
    box.inputMode = "text";
    box.blur();
    box.focus();
  } else if (box.dataset.pad === "game") {
    if (key === "⌫") box.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
    else box.setRangeText(key === "Space" ? " " : key, start, end, "end");
    box.dispatchEvent(new Event("input"));
  } else if (key === "⌫") {
    filled.value = "";
    filled.focus();
  } else if (key === "F" && isFivePin(box)) {
    filled.value = /f$/i.test(filled.value) ? filled.value.slice(0, -1) : `${filled.value || "-"}F`;
  } else {
    box.value = key;
    moveOn(box, key === "X" || key === "/" || (key === "10" && !isFivePin(box)));
  }
}

/** @param {Box} box */
function isFivePin({ form }) {
  return Boolean(form && new FormData(form).get("rules") === "five-pin");
}

/**
 * Returns the pad's keys for a box, in rows of six.
 * @param {Box} box
 */
function keysFor(box) {
  const ball = box.dataset.pad === "ball";
  const letters = isFivePin(box) ? "H S C A L R " : "";
  if (ball && letters) return `${letters}2 3 4 5 X ⌫ 6 7 8 9 / F 10 11 12 13 - Next`;
  return `${letters}1 2 3 X / ⌫ 4 5 6 - F ${ball ? "10" : "Space"} 7 8 9 0 ABC Next`;
}

/** @param {string} key */
function buttonFor(key) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: key, tabIndex: -1 });
  button.dataset.key = key;
  button.ariaLabel = key === "⌫" ? "Delete" : key;
  button.addEventListener("click", () => {
    const box = boxes.find((each) => each === document.activeElement);
    if (box) press(box, key);
  });
  return button;
}

function addPad() {
  const pad = Object.assign(document.createElement("div"), { className: "pad", hidden: true, role: "group" });
  pad.ariaLabel = "Counts and marks";
  pad.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
  document.querySelector("main")?.append(pad);

  const follow = () => {
    const box = boxes.find((each) => each === document.activeElement && each.inputMode === "none");
    pad.hidden = !box;
    if (box && pad.dataset.keys !== keysFor(box)) {
      pad.dataset.keys = keysFor(box);
      pad.replaceChildren(...keysFor(box).split(" ").map(buttonFor));
    }
    box?.scrollIntoView({ block: "nearest" });
  };
  for (const box of boxes) box.inputMode = "none";
  document.addEventListener("focusin", follow);
  document.addEventListener("focusout", follow);
  follow();
}

if (matchMedia("(pointer: coarse)").matches) addPad();
