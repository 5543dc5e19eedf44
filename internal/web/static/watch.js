import { follow } from "./board.js";
import { element } from "./dom.js";

const words = { live: "", down: "No signal. Reconnecting…", gone: "This match was deleted." };

follow((signal) => {
  element("signal", HTMLElement).textContent = words[signal];
});
