// On iOS the installed app and Safari have separate storage, so a backup carries the library over.
import { pageLanguage } from "../../platform/page_language.ts";
import { toast } from "../../platform/ui/toast.ts";
import { downloadBackup } from "./backup/collect.ts";
import { iosStrings } from "./ios_strings.ts";
import { loadLibrary, savedPrograms } from "./library.ts";

let withdrawHint: (() => void) | undefined;

/** In Safari, which has no install prompt. */
export function explainInstalling(): void {
  const t = iosStrings[pageLanguage()];
  const run = async (): Promise<void> => {
    await downloadBackup();
    withdrawHint = toast(t.afterBackup, { lasting: true });
  };
  withdrawHint?.();
  withdrawHint = toast(t.hint, { action: { label: t.takeLibrary, run }, lasting: true });
}

/** In the installed app, on its first launch. */
export async function offerToBringLibrary(): Promise<void> {
  await loadLibrary();
  if (savedPrograms().length > 0) return;
  const t = iosStrings[pageLanguage()];
  const run = (): void =>
    location.assign(`${import.meta.env.BASE_URL}${pageLanguage()}/library#backup`);
  toast(t.welcome, { action: { label: t.bringLibrary, run }, lasting: true });
}
