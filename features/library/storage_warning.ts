import { pageLanguage } from "../../platform/page_language.ts";
import { type StorageProblem, storageProblem } from "../../platform/store/store.ts";
import { toast } from "../../platform/ui/toast.ts";
import { downloadBackup } from "./backup/collect.ts";
import { libraryStrings } from "./strings.ts";

let withdraw: (() => void) | undefined;

/** From now on, for a page that has no `StorageNotice` to say it. */
export function warnOfStorageProblems(): void {
  storageProblem.subscribe(warn);
}

function warn(problem: StorageProblem | null): void {
  withdraw?.();
  if (!problem || document.querySelector("[data-storage-notice]")) return;
  const t = libraryStrings[pageLanguage()];
  const action = problem === "blocked"
    ? undefined
    : { label: t.downloadBackup, run: downloadBackup };
  withdraw = toast(t.storage[problem], { action, lasting: true });
}
