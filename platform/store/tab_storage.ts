/** Gives undefined if `use` throws, as it does where the browser refuses storage or it is full. */
export function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
