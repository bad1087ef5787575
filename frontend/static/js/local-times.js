// Shows each <time datetime data-format> in the viewer's own zone, and tells forms which that is.

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const FORMATS = {
  date: { dateStyle: "medium" },
  datetime: { dateStyle: "medium", timeStyle: "short" },
  time: { timeStyle: "short" },
  weekday: { weekday: "long", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
};

/** @param {ParentNode} root */
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const format = FORMATS[time.dataset.format ?? ""];
    // A date with no hour, such as 2026-07-15, is the same day everywhere.
    if (format && time.dateTime.includes("T"))
      time.textContent = new Date(time.dateTime).toLocaleString("en-US", format);
  }
}

showLocalTimes(document);

for (const input of document.querySelectorAll("input[data-time-zone]"))
  input.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
