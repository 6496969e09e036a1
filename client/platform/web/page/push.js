// Subscribes this browser to a server's push messages, for BrowserPush.

const worker = new URL("{{asset:push_worker.js}}", import.meta.url);
const isSupported = "serviceWorker" in navigator && "PushManager" in globalThis;

/**
 * Each node of a server has its own key, and so needs its own registration.
 * @param {string} key
 * @returns {Promise<PushSubscriptionJSON>}
 */
async function subscribe(key) {
  const scope = new URL(`push-${key.slice(-16)}/`, worker).pathname;
  const registration = await navigator.serviceWorker.register(worker, { scope });
  while (!registration.active) {
    const starting = registration.installing ?? registration.waiting;
    if (!starting) throw new Error("Its service worker did not start.");
    await new Promise((done) => starting.addEventListener("statechange", done, { once: true }));
  }
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return (await registration.pushManager.subscribe(options)).toJSON();
}

export class Push {
  /** @type {Map<string, PushSubscriptionJSON | null>} By the server's key. Null until it is made. */
  #subscriptions = new Map();
  #failure = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {string} */
  fault() {
    if (!isSecureContext) return "A browser takes notifications only from a server with HTTPS.";
    if (!isSupported) {
      return "This browser takes no notifications. On an iPhone, add this page to the Home Screen.";
    }
    if (Notification.permission === "denied") {
      return "This browser blocks notifications from this site. Allow them in its site settings.";
    }
    return this.#failure;
  }

  askPermission() {
    this.#failure = "";
    if (isSupported) Notification.requestPermission().then(this.#onChange);
  }

  /**
   * @param {string} key
   * @returns {PushSubscriptionJSON | null}
   */
  subscription(key) {
    if (!isSupported || Notification.permission !== "granted") return null;
    if (!this.#subscriptions.has(key)) {
      this.#subscriptions.set(key, null);
      subscribe(key)
        .then((made) => this.#subscriptions.set(key, made))
        .catch((error) => (this.#failure = `This browser could not subscribe. ${error.message}`))
        .then(this.#onChange);
    }
    return this.#subscriptions.get(key);
  }

  async unsubscribe() {
    this.#subscriptions.clear();
    if (!isSupported) return;
    const own = new URL("push-", worker).href;
    for (const registration of await navigator.serviceWorker.getRegistrations()) {
      if (registration.scope.startsWith(own)) await registration.unregister();
    }
  }
}
