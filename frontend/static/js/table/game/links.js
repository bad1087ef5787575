// The addresses that lead away from a table.
/** @import {Table} from "../../wire.js" */

/** Words for where an origin's address leads. Any other origin goes by its own label.
 * @type {Record<string, string>} */
const WAY_BACK_LABELS = {
  coached: "Back to Learn",
  daily: "See the board",
  practice: "Back to the review",
  analyzer: "Back to the analyzer",
  night: "Back to the night",
  club: "Back to the club",
};

/** A page's address with the table's code, so that the page can lead back.
 * @param {string} path @param {Table} table */
export const fromTable = (path, { code }) =>
  `${path}${path.includes("?") ? "&" : "?"}table=${code}`;

/** The link to whatever a table belongs to, if that is not Home. @param {Table} table */
export function originLink({ kind, origin }) {
  if (!origin || origin.url === "/") return null;
  return { url: origin.url, label: WAY_BACK_LABELS[kind ?? ""] ?? origin.label };
}
