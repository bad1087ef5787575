// Posts the secret after a sign-in link's "#". The answer only asks whether to continue.

const form = /** @type {HTMLFormElement} */ (document.getElementById("opened-link"));

function ask() {
  if (!/^#[0-9a-f]+$/.test(location.hash)) return;
  /** @type {HTMLInputElement} */ (form.elements.namedItem("link")).value = location.hash;
  // So that it is not in the address bar, a bookmark or the Back button.
  history.replaceState(null, "", location.pathname);
  form.submit();
}

// The question came as the answer to a post, which Back would offer to send again.
addEventListener("submit", () => history.replaceState(null, "", location.pathname));
// A second link opened in this tab differs only after the "#", and so loads no page.
addEventListener("hashchange", ask);
ask();
