import process from "node:process";
import { EXIT } from "./failure.ts";

/** A task runner passes on the Ctrl-C that the terminal has already sent us. */
const ECHO_MILLISECONDS = 300;

/**
 * Makes one Ctrl-C abort the work instead of killing the process, so that what is done gets
 * printed. The next is left to the system, which ends the process however busy or blocked it is.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let echo: ReturnType<typeof setTimeout> | undefined;

  function onInterrupt(): void {
    process.exitCode = EXIT.interrupted;
    echo ??= setTimeout(() => {
      process.off("SIGINT", onInterrupt);
      controller.abort();
    }, ECHO_MILLISECONDS);
  }

  process.on("SIGINT", onInterrupt);
  try {
    return await work(controller.signal);
  } finally {
    if (echo === undefined) process.off("SIGINT", onInterrupt);
  }
}
