/** Runs last in a build, when every other file is in `outDir`. */
export async function buildServiceWorker(_outDir: string, _basePath: string): Promise<void> {}
