// Installs the service worker, once the page has what it needs. Only a secure context has one.

addEventListener("load", () => {
  // A browser may refuse, as in a private window. The site works without.
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});
