// Small helps for pages that work without them.

const print = document.getElementById("print");
if (print) {
  print.hidden = false;
  print.addEventListener("click", () => window.print());
}

// The sign-in link carries the key after its #. In a tab that is already there, following it loads nothing.
function signIn() {
  const key = document.getElementById("key");
  if (!(key instanceof HTMLInputElement) || !location.pathname.endsWith("/signin") || location.hash.length < 2) return;
  key.value = decodeURIComponent(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  key.form?.submit();
}
signIn();
addEventListener("hashchange", signIn);

// Today is the phone's, wherever the server is. It is looked at again on sending, since a page may stay open overnight.
function setToday() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  for (const input of document.querySelectorAll("input")) {
    if (input.hasAttribute("data-today") && input.value === input.defaultValue) input.defaultValue = today;
  }
}
setToday();
document.addEventListener("submit", setToday);

for (const time of document.querySelectorAll("time")) {
  if (!time.dateTime.includes("T")) continue;
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

// A browser shows a bare connection error when the server cuts an upload short.
const file = document.getElementById("file");
if (file instanceof HTMLInputElement) {
  const limit = Number(file.dataset.limit);
  file.addEventListener("change", () => {
    const tooLarge = (file.files?.[0]?.size ?? 0) > limit;
    file.setCustomValidity(tooLarge ? `The file is larger than ${limit / 2 ** 20} MB.` : "");
  });
}

// A number field sends what is not a number as a blank, which would count as 0.
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement)) return;
  const unreadable = [...event.target.querySelectorAll("input")].find((input) => input.validity.badInput);
  if (unreadable) {
    event.preventDefault();
    unreadable.reportValidity();
  }
});

// Other rules may have other fields, so the calculator is drawn again, keeping what was typed.
const table = document.getElementById("frames");
if (table instanceof HTMLFormElement) {
  table.querySelector("select")?.addEventListener("change", () => {
    table.append(Object.assign(document.createElement("input"), { type: "hidden", name: "redraw" }));
    table.submit();
  });
}
