// Reads the file again whenever a choice changes, so that the page always shows what importing would do.

let latest = 0;

/** @param {Element} control */
function selectorOf(control) {
  const value = control.matches("[type=checkbox]")
    ? `[value="${CSS.escape(control.getAttribute("value") ?? "")}"]`
    : "";
  return control.id ? `#${control.id}` : `[name="${CSS.escape(control.getAttribute("name") ?? "")}"]${value}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} fresh
 */
function replace(form, fresh) {
  for (const details of form.querySelectorAll("details[open]")) {
    fresh.querySelector(`#${details.id}`)?.setAttribute("open", "");
  }
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const twin = focused && fresh.querySelector(selectorOf(focused));
  const top = focused?.getBoundingClientRect().top ?? 0;
  const scrolled = scrollY;
  form.replaceWith(fresh);
  if (focused instanceof HTMLInputElement && twin instanceof HTMLInputElement) twin.value = focused.value;
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
  // A row that is ticked or unticked moves to another list; any other control stays under the finger.
  if (twin && !twin.matches("[name=row]")) scrollBy(0, twin.getBoundingClientRect().top - top);
  else scrollTo(0, scrolled);
}

document.addEventListener("change", async ({ target }) => {
  const form = document.getElementById("preview");
  if (!(form instanceof HTMLFormElement) || !(target instanceof Node) || !form.contains(target)) return;
  const body = new URLSearchParams({ show: "" });
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  const turn = ++latest;
  form.ariaBusy = "true";
  try {
    const answer = await fetch(form.action, { method: "POST", body });
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("preview");
    if (turn !== latest) return;
    if (!fresh) {
      location.assign(answer.url);
      return;
    }
    replace(form, fresh);
    history.replaceState(null, "", answer.url);
  } catch {
    form.ariaBusy = null; // the button still reads it again, and an import of anything unseen is refused
  }
});
