// What every page runs. It stays small: Preact arrives only with an island.
import "./components/ui/base/index.css";
import { isTooOld } from "./services/browser_support.ts";
import { startLanguage } from "./services/language.ts";
import { rescueLink } from "./services/links/rescue.ts";
import { startMenus } from "./services/menu.ts";
import { startOffline } from "./services/offline/start.ts";
import { startPrinting } from "./services/print.ts";
import { startTheme } from "./services/theme.ts";
import { hydrateIslands } from "./site/hydrate.ts";

import.meta.glob(["./components/**/*.css", "!./components/ui/base/*"], { eager: true });

startTheme();
startLanguage();
rescueLink();
startMenus();
startPrinting();
if (!isTooOld()) {
  hydrateIslands();
  startOffline();
}
