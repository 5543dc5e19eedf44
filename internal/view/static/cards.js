// On a phone a frame is too narrow to be a link, so the whole card is one. It still opens at the frame that was touched.
document.addEventListener(
  "click",
  (event) => {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement) || !link.matches(".fix-card") || event.detail === 0) return;
    for (const frame of link.parentElement?.querySelectorAll("li") ?? []) {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const touched = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
      if (touched) link.href = frame.querySelector("a")?.href ?? link.href;
    }
  },
  { capture: true },
);
