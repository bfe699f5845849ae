import process from "node:process";
import { EXIT } from "./failure.ts";

/** A task runner passes on the Ctrl-C that the terminal has already sent us. */
const ECHO_MILLISECONDS = 300;

/**
 * Makes Ctrl-C abort work instead of killing the process, so that what is done gets printed.
 * Each call of the returned function gives a signal for the next Ctrl-C.
 */
export function catchInterrupts(): () => AbortSignal {
  let controller = new AbortController();
  let lastHeardAt = -Infinity;
  process.on("SIGINT", () => {
    if (performance.now() - lastHeardAt < ECHO_MILLISECONDS) return;
    lastHeardAt = performance.now();
    process.exitCode = EXIT.interrupted;
    controller.abort();
    controller = new AbortController();
  });
  return () => controller.signal;
}
