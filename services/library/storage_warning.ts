import { libraryStrings } from "../../content/strings/library.ts";
import { pageLanguage } from "../language.ts";
import type { StorageProblem } from "../store/store.ts";
import { toast } from "../toast.ts";
import { downloadBackup } from "./backup/collect.ts";

/** For a page that has no `StorageNotice` to say it. */
export function warnOfStorage(problem: StorageProblem): void {
  if (document.querySelector("[data-storage-notice]")) return;
  const t = libraryStrings[pageLanguage()];
  const action = { label: t.downloadBackup, run: downloadBackup };
  toast(t.storage[problem], { action, lasting: true });
}
