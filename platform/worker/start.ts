let early: Worker | undefined;

function create(): Worker {
  return new Worker(new URL("../../engine/worker.ts", import.meta.url), { type: "module" });
}

/** Lets the engine's worker compile its script while the page's islands still load theirs. */
export function startWorkerEarly(): void {
  early = create();
  early.addEventListener("error", () => early = undefined);
}

/** The one that was started early, or else a new one. */
export function takeWorker(): Worker {
  const worker = early ?? create();
  early = undefined;
  return worker;
}
