// Shows what the table sends, and tells it what was tapped.
import { Connection } from "./connection.js";
import { patchChildren } from "./dom.js";
import { drawScreen } from "./draw.js";

/** @import { Screenful } from "./types.js" */

/** How long a new question takes no tap, so that the second half of a doubled one does not answer it. */
const guardMs = 250;
/** The same for whatever now lies under the finger that has just tapped. */
const sameSpotMs = 900;

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @type {Screenful | undefined} */
let shown;
let taps = 0;
let centre = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let guard;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let spotGuard;
/** @type {{x: number, y: number} | undefined} */
let finger;

/** @returns {void} */
function guardNewScene() {
  page.classList.add("guarded");
  clearTimeout(guard);
  guard = setTimeout(() => page.classList.remove("guarded"), guardMs);
  if (!finger) return;
  page.dataset["guardedId"] =
    document.elementFromPoint(finger.x, finger.y)?.closest("[data-id]")?.getAttribute("data-id") ?? "";
  clearTimeout(spotGuard);
  spotGuard = setTimeout(() => delete page.dataset["guardedId"], sameSpotMs);
}

/**
 * The board follows its climber, and is otherwise left where the player has pushed it.
 * @returns {void}
 */
function centreBoard() {
  const view = page.querySelector(".view");
  const wanted = view?.getAttribute("data-centre") ?? "";
  if (view && wanted !== centre) {
    const [x = 0, y = 0] = wanted.split(" ").map(Number);
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }
  centre = wanted;
}

/**
 * @param {Screenful} screen
 * @returns {void}
 */
function show(screen) {
  const before = shown;
  shown = screen;
  taps = Math.max(taps, screen.taps);
  offline.textContent = "";
  document.documentElement.lang = screen.language;
  patchChildren(page, drawScreen(screen));
  page.dataset["taps"] = `${screen.taps}`;
  centreBoard();
  if (screen.scene !== before?.scene) {
    if (screen.isToMove) page.querySelector("main")?.scrollTo(0, 0);
    guardNewScene();
  }
  if (screen.taps === taps) finger = undefined;
  page.querySelector("main .hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (screen.isToMove && before && !before.isToMove && "vibrate" in navigator && taps > 0) navigator.vibrate(120);
}

const connection = new Connection(show, () => {
  offline.textContent = shown?.offline ?? "";
});

page.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("[data-id]") : null;
  if (!control || !shown) return;
  event.preventDefault();
  if (page.classList.contains("guarded") || page.dataset["guardedId"] === control.getAttribute("data-id")) return;
  finger = { x: event.clientX, y: event.clientY };
  const text = control.closest("form")?.querySelector("input")?.value ?? "";
  connection.send({ tap: control.getAttribute("data-id"), scene: shown.scene, count: ++taps, text });
});
