// The Print button is hidden until it can work.

const button = document.querySelector("[data-print]");
button?.removeAttribute("hidden");
button?.addEventListener("click", () => window.print());
