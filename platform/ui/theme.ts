import { preferences } from "../store/web_storage.ts";

const THEME_CHANGE = "themechange";

function systemTheme(): MediaQueryList {
  return matchMedia("(prefers-color-scheme: dark)");
}

export function isDark(): boolean {
  const chosen = document.documentElement.dataset.theme;
  return chosen === "dark" || (chosen !== "light" && systemTheme().matches);
}

/** Calls back when the colours change, until the returned function is called. */
export function watchTheme(listener: () => void): () => void {
  addEventListener(THEME_CHANGE, listener);
  return () => removeEventListener(THEME_CHANGE, listener);
}

export function recallTheme(): void {
  showTheme(preferences.get("theme") ?? "system");
}

export function startTheme(): void {
  // Back can bring a page back as it was left, before the theme was switched on another.
  addEventListener("pageshow", ({ persisted }) => persisted && recallTheme());
  systemTheme().addEventListener("change", () => dispatchEvent(new Event(THEME_CHANGE)));
  document.addEventListener("click", ({ target }) => {
    if ((target as Element).closest?.("[data-switch-theme]")) switchTheme();
  });
}

/** Choosing the system's own theme goes back to following the system. */
function switchTheme(): void {
  const dark = !isDark();
  const theme = dark === systemTheme().matches ? "system" : dark ? "dark" : "light";
  preferences.set("theme", theme);
  showTheme(theme);
}

function showTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event(THEME_CHANGE));
}
