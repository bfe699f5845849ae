/** Runs on every page. */
export function startOffline(): void {}
