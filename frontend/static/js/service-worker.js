// Shows pushes, and the offline page. It keeps nothing but that page and its files, and uses them
// only when the network has failed. notifications/offline.py serves it, with `config` set.

/** The DOM's types, which the other scripts are checked with, have no service worker. @type {any} */
const worker = self;
/** @type {{version: string, page: string, files: string[], icon: string}} */
const { version, page, files, icon } = worker.config;

/** @type {(type: string, listener: (event: any) => void) => void} */
const on = (type, listener) => worker.addEventListener(type, listener);

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("push", (event) => event.waitUntil(notify(event.data.json())));

on("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(event));
  else if (files.includes(path)) event.respondWith(fetch(request).catch(() => kept(path)));
});

on("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data.url, location.origin).href));
});

async function install() {
  const cache = await caches.open(version);
  await cache.addAll([new Request(page, { credentials: "omit" }), ...files]);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== version) await caches.delete(name);
  // A page is then asked for while the worker is still waking.
  await worker.registration.navigationPreload?.enable();
}

/** @param {any} event */
async function navigate(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return kept(page);
  }
}

/** @param {string} path */
async function kept(path) {
  return (await caches.match(path, { cacheName: version, ignoreVary: true })) ?? Response.error();
}

/** @param {{topic: string, title: string, body: string, url: string}} message */
function notify({ topic, title, body, url }) {
  const options = { body, icon, tag: `${topic} ${url}`, renotify: true, data: { url } };
  return worker.registration.showNotification(title, options);
}

/** Never in place of another page, which may be a game. @param {string} url */
async function show(url) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((/** @type {{url: string}} */ each) => each.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
