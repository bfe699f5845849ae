// On iOS the installed app and Safari have separate storage, so a backup carries the library over.
import type { Bilingual } from "../../platform/language.ts";
import { pageLanguage } from "../../platform/page_language.ts";
import { toast } from "../../platform/ui/toast.ts";
import { downloadBackup } from "./backup/collect.ts";
import { loadLibrary, savedPrograms } from "./library.ts";

const en = {
  hint:
    "To install, tap Share in Safari, then “Add to Home Screen”. The app has storage of its own, so your bots will not be in it yet.",
  takeLibrary: "Take my library along",
  afterBackup:
    "Save the file. Then tap Share and “Add to Home Screen”. In the app, open the Library, tap “Restore a backup” and choose that file.",
  welcome:
    "Did you make bots in Safari? The app has storage of its own. Download a backup in Safari, and restore it here.",
  bringLibrary: "Bring my library in",
};

const ru: typeof en = {
  hint:
    "Чтобы установить, нажмите в Safari «Поделиться», затем «На экран „Домой“». У приложения своя память, и ваших ботов в нём пока не будет.",
  takeLibrary: "Взять библиотеку с собой",
  afterBackup:
    "Сохраните файл. Потом нажмите «Поделиться» и «На экран „Домой“». В приложении откройте библиотеку, нажмите «Восстановить из копии» и выберите этот файл.",
  welcome:
    "Уже делали ботов в Safari? У приложения своя память. Скачайте в Safari резервную копию и восстановите её здесь.",
  bringLibrary: "Перенести библиотеку",
};

const iosStrings: Bilingual<typeof en> = { en, ru };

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
