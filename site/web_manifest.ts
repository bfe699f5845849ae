import { FILE_ENDINGS } from "../engine/descriptors.ts";
import { type Language, LANGUAGES } from "../platform/language.ts";
import { summarise } from "../platform/layout/page_summaries.ts";
import { layoutStrings } from "../platform/layout/strings.ts";
import { SCREENSHOT_SIZES, screenshotFile, SCREENSHOTS } from "./pictures.ts";

const SHORTCUTS = ["/autowar", "/snakes", "/sea-battle", "/library"] as const;
const SMALL_ICON = { src: "icons/192.png", sizes: "192x192", type: "image/png" };

/** The web app manifests by path. They describe one app, in each language. */
export function webManifests(basePath: string): Map<string, string> {
  return new Map(
    LANGUAGES.map((lang) => [`/${lang}.webmanifest`, JSON.stringify(manifestIn(lang, basePath))]),
  );
}

function manifestIn(lang: Language, basePath: string): object {
  const { name, nav } = layoutStrings[lang];
  const library = `${lang}/library`;
  return {
    // Copies installed without an id go by their start URL, so it must stay equal to that. "./"
    // would not do: unlike the other addresses here, an id is resolved against the origin.
    id: `${basePath}/`,
    start_url: "./",
    scope: "./",
    name,
    short_name: name,
    description: summarise("", lang).description,
    lang,
    display: "standalone",
    background_color: "#f6f4ee",
    theme_color: "#0c3b33",
    categories: ["games", "education"],
    icons: [
      SMALL_ICON,
      { src: "icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: SHORTCUTS.map((page) => ({
      name: nav[page],
      url: lang + page,
      icons: [SMALL_ICON],
    })),
    screenshots: SCREENSHOTS.map(([page, form]) => ({
      src: screenshotFile(page, form, lang),
      sizes: `${SCREENSHOT_SIZES[form].width}x${SCREENSHOT_SIZES[form].height}`,
      type: "image/png",
      form_factor: form,
      label: summarise(page, lang).description,
    })),
    share_target: {
      action: library,
      method: "GET",
      enctype: "application/x-www-form-urlencoded",
      params: { text: "text", url: "url" },
    },
    // A type of our own, because on Linux "text/plain" would claim every text file.
    file_handlers: [{ action: library, accept: { "application/x-poligon": FILE_ENDINGS } }],
  };
}
