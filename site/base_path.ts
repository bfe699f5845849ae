/** `poligon`, `/poligon` and `/poligon/` all give `/poligon`. The root is the empty string. */
export function normaliseBasePath(setting: string = ""): string {
  return setting.split("/").filter(Boolean).map((segment) => `/${segment}`).join("");
}
