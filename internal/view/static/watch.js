import { draw } from "./board.js";
import { element } from "./dom.js";
import { follow } from "./stream.js";

const words = { live: "", down: "No signal. Reconnecting…", gone: "This match was deleted.", "signed out": "" };

follow(document.body.dataset.events ?? "", draw, (signal) => {
  element("signal", HTMLElement).textContent = words[signal];
});
