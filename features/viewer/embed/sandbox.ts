/**
 * A frame that is sandboxed without `allow-same-origin` has no origin, and a browser starts no
 * worker from our address there. It does start one from a `data:` address, which imports ours.
 */
export function allowWorkersInSandbox(): void {
  if (globalThis.origin !== "null") return;
  // The bundler finds a worker's script only by the words `new Worker(new URL(…))`.
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      const script = `import ${JSON.stringify(String(url))};`;
      super(`data:text/javascript,${encodeURIComponent(script)}`, options);
    }
  };
}
