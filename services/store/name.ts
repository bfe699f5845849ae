/** Sites on GitHub Pages share an origin, so every stored name starts with the base path. */
export const STORE_NAME = `poligon:${import.meta.env?.BASE_URL ?? "/"}`;

/** Whether any page has opened the store here. If the browser will not say, it may have. */
export async function hasDatabase(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === STORE_NAME);
  } catch {
    return true;
  }
}
