// The pictures in `static/pictures/`, which chats and install dialogs show. The site itself shows
// none, so they are not kept for offline use. `deno task pictures` takes them again.
import type { Language } from "../platform/language.ts";

export const PICTURES_FOLDER = "pictures";

/** The pages that have a picture of their game. */
export const PICTURED_PAGES = ["/autowar", "/snakes", "/mk61", "/sea-battle"] as const;

export type PicturedPage = typeof PICTURED_PAGES[number];

export const PREVIEW_SIZE = { width: 1200, height: 630 };

export const SCREENSHOT_SIZES = {
  narrow: { width: 390, height: 780 },
  wide: { width: 1280, height: 800 },
};

export type FormFactor = keyof typeof SCREENSHOT_SIZES;

export const SCREENSHOTS: readonly [PicturedPage, FormFactor][] = [
  ["/autowar", "narrow"],
  ["/snakes", "narrow"],
  ["/sea-battle", "narrow"],
  ["/autowar", "wide"],
];

/** The game of a page such as `/ru/manual/snakes/cards`. A page of no game shows AutoWar. */
export function picturedPageOf(path: string): PicturedPage {
  const segments = path.match(/\/[^/]+/g) ?? [];
  return PICTURED_PAGES.findLast((page) => segments.some((part) => part === page)) ?? "/autowar";
}

export function previewFile(page: PicturedPage): string {
  return `${PICTURES_FOLDER}${page}.png`;
}

export function screenshotFile(page: PicturedPage, form: FormFactor, lang: Language): string {
  return `${PICTURES_FOLDER}${page}-${form}-${lang}.png`;
}
