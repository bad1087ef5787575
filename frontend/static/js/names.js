// How a name is shown. The server does the same for its pages, in accounts/names.py.

export const BLANK =
  /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\u{1d159}]/gu;
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;

/** A stored name, or an uploaded one, may have nothing in it to see. @param {string} name */
export function shownName(name) {
  return /\P{M}/u.test(name.replace(BLANK, "")) ? name.replace(REORDERING, "") : "Unnamed player";
}
