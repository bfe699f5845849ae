// Workers that are started early, to compile their scripts while the page's islands load theirs.

const ENGINE = "engine";
const early = new Map<string, Worker>();

function startEngine(): Worker {
  return new Worker(new URL("../../engine/worker.ts", import.meta.url), { type: "module" });
}

/** Starts those that the page's head names: the engine's, and the one for a game's boards. */
export function startWorkersEarly(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[data-worker]")) {
    const name = link.dataset.worker!;
    const worker = new Worker(link.href, { type: "module" });
    worker.addEventListener("error", () => early.get(name) === worker && early.delete(name));
    early.set(name, worker);
  }
}

/** The one that was started early under this name, or else a new one. */
export function takeWorker(name: string = ENGINE, start: () => Worker = startEngine): Worker {
  const worker = early.get(name) ?? start();
  early.delete(name);
  return worker;
}
