import { element } from "./dom.js";

const frames = element("frames", HTMLFormElement);
const notation = element("notation", HTMLFormElement);

// The arrow keys step a box from 0 to 10. They leave alone what is no count, as the wheel leaves everything.
frames.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const mark = event.target.value.trim().toUpperCase();
  const count = { X: 10, "-": 0, F: 0 }[mark] ?? Number(mark);
  if (Number.isInteger(count)) event.target.value = String(Math.min(Math.max(count + step, 0), 10));
});

// Other rules may have other boxes, so the page is drawn again with all that was typed in either form.
element("rules", HTMLSelectElement).addEventListener("change", () => {
  const query = new URLSearchParams({ redraw: "" });
  for (const [name, value] of [...new FormData(notation), ...new FormData(frames)]) query.set(name, String(value));
  location.replace(`?${query}`);
});
