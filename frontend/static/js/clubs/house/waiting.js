// Someone who has asked to join is taken in when an organizer agrees.
import { onNews } from "../../news.js";

onNews("club", () => location.reload());
// The answer may have come while the phone slept.
onNews("connected", async () => {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response?.redirected || response?.status === 404) location.reload();
});
