// WebSockets for BrowserSocket.

/** After a sleep, a connection that has been silent for this long is opened afresh. */
const SILENCE_MS = 10_000;

export class Sockets {
  #open = new Set();
  #hooks;
  #hasEndedOne = false;

  /** @param {{onEvent: () => void, onReconnect: () => void}} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
    document.addEventListener("visibilitychange", () => this.#dropSilent());
    addEventListener("online", () => this.#dropSilent());
  }

  #dropSilent() {
    if (document.hidden) return;
    for (const each of this.#open) {
      if (Date.now() - each.heardAt > SILENCE_MS) each.end("The device was asleep.");
    }
  }

  /**
   * @param {string} address
   * @param {number} limitMs For the connection to open.
   * @param {{call: (event: object) => void, delete: () => void}} callback
   */
  connect(address, limitMs, callback) {
    const socket = new WebSocket(address);
    socket.binaryType = "arraybuffer";
    const tell = (kind, data) => {
      connection.heardAt = Date.now();
      callback.call({ kind, data });
      this.#hooks.onEvent();
    };
    const end = (reason) => {
      if (!this.#open.delete(connection)) return;
      this.#hasEndedOne = true;
      clearTimeout(deadline);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      tell("close", reason);
      callback.delete();
    };
    const connection = { heardAt: Date.now(), end };
    const deadline = setTimeout(() => end("No answer came."), limitMs);
    this.#open.add(connection);

    socket.onopen = () => {
      clearTimeout(deadline);
      if (this.#hasEndedOne) this.#hooks.onReconnect();
      this.#hasEndedOne = false;
      tell("open");
    };
    socket.onmessage = (event) => tell("message", event.data);
    socket.onclose = (event) => end(event.reason || "The server cannot be reached.");
    return {
      // The bytes lie in the client's memory, which may move.
      send: (bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes.slice()),
      close: () => queueMicrotask(() => end("Closed.")),
    };
  }
}
