import { element } from "./dom.js";

const frames = element("frames", HTMLFormElement);
const notation = element("notation", HTMLFormElement);

const counts = (frames.querySelector("[data-counts]")?.getAttribute("data-counts") ?? "").split(" ").map(Number);

// The arrow keys step a box through the rules' counts. They leave alone what is no count, as the wheel leaves everything.
frames.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const mark = event.target.value.trim().toUpperCase();
  const most = Math.max(...counts);
  const count = { X: most, "-": 0, F: 0 }[mark] ?? Number(mark);
  const next = step > 0 ? (counts.find((n) => n > count) ?? most) : (counts.findLast((n) => n < count) ?? 0);
  if (Number.isInteger(count)) event.target.value = String(next);
});

// Other rules may have other boxes, so the page is drawn again with all that was typed in either form.
element("rules", HTMLSelectElement).addEventListener("change", () => {
  const query = new URLSearchParams({ redraw: "" });
  for (const [name, value] of [...new FormData(notation), ...new FormData(frames)]) query.set(name, String(value));
  location.replace(`?${query}`);
});
