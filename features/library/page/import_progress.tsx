// Imports one after another, with a dialog that shows how far a long one is and can stop it.
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useStrings } from "../../../platform/site_context.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { importAll, type ImportReport } from "../importing.ts";
import { libraryPageStrings } from "./strings.ts";

/** A quicker import shows no dialog. */
const PATIENCE_MILLISECONDS = 400;

export class ImportQueue {
  readonly isSlow: Signal<boolean> = signal(false);
  readonly percent: Signal<number> = signal(0);
  #controller: AbortController | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** Two at once could each give the same name away. */
  run(sources: readonly (File | string)[], pastedName: string): Promise<ImportReport> {
    const start = async (): Promise<ImportReport> => {
      const { signal } = this.#controller = new AbortController();
      const onProgress = (done: number): void => void (this.percent.value = Math.floor(100 * done));
      onProgress(0);
      const timer = setTimeout(() => this.isSlow.value = true, PATIENCE_MILLISECONDS);
      try {
        return await importAll(sources, pastedName, { signal, onProgress });
      } finally {
        clearTimeout(timer);
        this.isSlow.value = false;
      }
    };
    return this.#last = this.#last.then(start, start);
  }

  stop(): void {
    this.#controller?.abort();
  }
}

/** It is modal, so that nothing is renamed or deleted while programs are being matched. */
export function ImportProgress({ queue }: { queue: ImportQueue }): VNode | null {
  const t = useStrings(libraryPageStrings);
  if (!queue.isSlow.value) return null;
  const stop = (): void => queue.stop();
  return (
    <Dialog title={t.importing} onClose={stop}>
      <progress aria-label={t.importing} max={100} value={queue.percent.value} />
      <button type="button" class="button" onClick={stop}>{t.stop}</button>
    </Dialog>
  );
}
