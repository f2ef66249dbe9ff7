// Keeps a line to the table. A locked phone loses it without being told, so it is never trusted for long.

/** @import { Screenful } from "./types.js" */

const heartbeatMs = 5000;
const answerMs = 4000;
const retryMs = 1000;

/**
 * The address has `#CODE` at first and then `#token=TOKEN`. A scanner's own browser may keep nothing else, and a
 * second scan has only what was stored.
 * @returns {{token: string, code: string}}
 */
function credentials() {
  const fragment = location.hash.slice(1, 80);
  if (fragment.startsWith("token=")) return { token: fragment.slice("token=".length), code: "" };
  try {
    return { token: localStorage.getItem("token") ?? "", code: fragment };
  } catch {
    return { token: "", code: fragment };
  }
}

/**
 * @param {string | undefined} token
 * @returns {void}
 */
function remember(token) {
  const fragment = token ? `#token=${token}` : "";
  // With none, a wrong code is not tried again at every reconnection.
  if (location.hash !== fragment) history.replaceState(null, "", `/${fragment}`);
  try {
    if (token) localStorage.setItem("token", token);
  } catch {
    // Storage is switched off, and the address will do.
  }
}

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #show;
  #lose;

  /**
   * @param {(screen: Screenful) => void} show
   * @param {() => void} lose Called when the table stops answering.
   */
  constructor(show, lose) {
    this.#show = show;
    this.#lose = lose;
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
    for (const event of ["pageshow", "online", "hashchange"]) addEventListener(event, () => this.#open());
    this.#open();
  }

  /**
   * Nothing is queued or sent again: a new line starts with the present view.
   * @param {object} [message] With none, it only asks whether the line is alive.
   * @returns {void}
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(message ? JSON.stringify(message) : "");
    this.#after(answerMs, () => this.#fail());
  }

  /** @returns {void} */
  #open() {
    this.#socket?.close();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    this.#after(answerMs, () => this.#fail());
    socket.onopen = () => this.send({ ...credentials(), language: navigator.language });
    socket.onclose = () => socket === this.#socket && this.#fail();
    socket.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      if (socket !== this.#socket) return;
      this.#after(heartbeatMs, () => this.send());
      if (data === "") return;
      const screen = /** @type {Screenful} */ (JSON.parse(data));
      remember(screen.token);
      this.#show(screen);
    };
  }

  /** @returns {void} */
  #fail() {
    this.#socket?.close();
    this.#socket = undefined;
    this.#lose();
    this.#after(retryMs, () => this.#open());
  }

  /**
   * @param {number} ms
   * @param {() => void} act In place of whatever was due.
   * @returns {void}
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
