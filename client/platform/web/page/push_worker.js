// The service worker. It shows a push message, and opens its match on a click. It serves no page.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  const icon = new URL("{{asset:icon-192.png}}", location).href;
  event.waitUntil(registration.showNotification(title, { body, icon, tag: path, renotify: true }));
});

/** @param {string} path */
async function show(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  return open ? open.focus() : clients.openWindow(location.origin + path);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.tag));
});
