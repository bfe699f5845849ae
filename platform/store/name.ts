/** Sites on GitHub Pages share an origin, so every stored name starts with the base path. */
export const STORE_NAME = `poligon:${import.meta.env?.BASE_URL ?? "/"}`;

const ANSWER_MS = 1000;

/** Whether any page has opened the store here. If the browser will not say, it may have. */
export function hasDatabase(): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    setTimeout(reject, ANSWER_MS);
    indexedDB.databases().then(
      (all) => resolve(all.some(({ name }) => name === STORE_NAME)),
      reject,
    );
  }).catch(() => true);
}
