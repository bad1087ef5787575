// The HTTP API, as a page with a session cookie calls it.

export const csrfCookie = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

/** The cookie comes first, because becoming a guest or logging in outdates the page's token. */
export const csrfToken = () =>
  csrfCookie() ?? document.querySelector("[data-csrf]")?.getAttribute("data-csrf") ?? "";

/**
 * Resolves to the answer, or rejects with an Error whose message is fit to show, and whose cause is the API's code.
 * @param {string} method @param {string} route Under /api/v1/. @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, route, body) {
  let response, answer;
  try {
    response = await fetch(`/api/v1/${route}`, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: body && JSON.stringify(body),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Error("The server can’t be reached. Try again in a moment.");
  }
  if (!response.ok) throw new Error(answer.message, { cause: answer.code });
  return answer;
}

/** @param {unknown} error */
export const errorMessage = (error) => (error instanceof Error ? error.message : String(error));
