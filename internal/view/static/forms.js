// Small helps for pages that work without them.

const print = document.getElementById("print");
if (print) {
  print.hidden = false;
  print.addEventListener("click", () => window.print());
}

/**
 * Plain HTTP has no clipboard but the old command, which copies what is selected.
 * @param {string} text
 * @returns {Promise<boolean>} whether it is copied
 */
async function copy(text) {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const box = Object.assign(document.createElement("input"), { value: text, className: "unseen", readOnly: true });
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  return copied;
}

for (const button of document.querySelectorAll("button")) {
  const link = button.dataset.copy;
  if (!link) continue;
  button.hidden = false;
  button.addEventListener("click", async () => {
    button.textContent = (await copy(link)) ? "Copied" : "Not copied";
    button.focus();
  });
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

// A PinPal backup holds moments, which have their dates in the bowler's time zone and not the server's.
const zoned = document.querySelector("form[data-zone]");
if (zoned instanceof HTMLFormElement) {
  zoned.action += `?${new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}`;
}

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

// Choosing a bowler for a place in the order moves whoever had it to the place that they came from.
for (const form of document.querySelectorAll("form.order")) {
  const places = [...form.querySelectorAll("select")];
  let order = places.map((place) => place.selectedIndex);
  form.addEventListener("change", ({ target }) => {
    const changed = places.findIndex((place) => target instanceof Element && target.isSameNode(place));
    places[order.indexOf(places[changed].selectedIndex)].selectedIndex = order[changed];
    order = places.map((place) => place.selectedIndex);
  });
}
