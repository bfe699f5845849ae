import { libraryStrings } from "../../content/strings/library.ts";
import { pageLanguage } from "../language.ts";
import type { StorageProblem } from "../store/store.ts";
import { toast } from "../toast.ts";
import { downloadBackup } from "./backup/collect.ts";

let withdraw: (() => void) | undefined;

/** For a page that has no `StorageNotice` to say it. Null takes the warning down. */
export function warnOfStorage(problem: StorageProblem | null): void {
  withdraw?.();
  if (!problem || document.querySelector("[data-storage-notice]")) return;
  const t = libraryStrings[pageLanguage()];
  const action = problem === "blocked"
    ? undefined
    : { label: t.downloadBackup, run: downloadBackup };
  withdraw = toast(t.storage[problem], { action, lasting: true });
}
