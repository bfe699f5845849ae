// What every page runs. It stays small: Preact arrives only with an island.
import { offerInstall } from "./features/library/install.ts";
import "./platform/ui/base/index.css";
import { isTooOld } from "./platform/browser_support.ts";
import { startLanguage } from "./platform/page_language.ts";
import { rescueLink } from "./features/links/rescue.ts";
import { isEmbedPage } from "./platform/site.ts";
import { startMenus } from "./platform/ui/menu.ts";
import { startOffline } from "./platform/offline/start.ts";
import { startTheme } from "./platform/ui/theme.ts";
import { startWorkersEarly } from "./platform/worker/start.ts";
import { hydrateIslands } from "./site/hydrate.ts";

import.meta.glob(["./platform/**/*.css", "./features/**/*.css", "!./platform/ui/base/*"], {
  eager: true,
});

startTheme();
startLanguage();
rescueLink();
startMenus();
document.querySelector("[data-print]")?.addEventListener("click", () => print());
if (!isTooOld()) hydrateIslands();
if (!isTooOld() && !isEmbedPage()) {
  startWorkersEarly();
  startOffline();
  offerInstall();
  addEventListener("storageproblem", async () => {
    (await import("./features/library/storage_warning.ts")).warnOfStorageProblems();
  }, { once: true });
}
