/** The address with this page's `?table=CODE`, so that it too leads back to the table.
 * @param {string} address */
export function withTable(address) {
  const url = new URL(address, location.href);
  const table = new URLSearchParams(location.search).get("table");
  if (table) url.searchParams.set("table", table);
  return url.pathname + url.search + url.hash;
}
