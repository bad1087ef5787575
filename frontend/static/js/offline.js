// The offline page stands at the address that was asked for, so a reload is another try.

const TRY_EVERY = 5000;

const retry = () => (location.pathname === "/offline/" ? location.replace("/") : location.reload());

async function retryIfBack() {
  const answer = await fetch("/healthz").catch(() => null);
  if (answer?.ok) retry();
}

document.querySelector("button")?.addEventListener("click", retry);
addEventListener("online", retryIfBack);
setInterval(() => document.hidden || retryIfBack(), TRY_EVERY);
