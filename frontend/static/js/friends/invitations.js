// Shows an invitation on whichever page is open. Every page loads this, so the rest comes on demand.
/** @import {Invitation} from "./banner.js" */
import { onNews } from "../news.js";

const table = location.pathname.match(/^\/t\/([^/]+)\/$/)?.[1].toUpperCase();

// Home lists them itself.
if (!document.querySelector("[data-lists-invitations]")) {
  /** @type {Promise<typeof import("./banner.js")> | undefined} */
  let banner;
  onNews("invitation", (/** @type {Invitation} */ invitation) => {
    banner ??= import("./banner.js");
    banner.then((it) => it.receive(invitation, table));
  });
  onNews("invitation_ended", (frame) => banner?.then((it) => it.remove(frame.table)));
  onNews("connected", () => banner?.then((it) => it.dropLapsed()));
}
