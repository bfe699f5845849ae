import { existsSync, readdirSync } from "node:fs";

const CONTENT = new URL("../../content/", import.meta.url);

function filesIn(folder) {
  const url = new URL(`${folder}/`, CONTENT);
  return existsSync(url) ? readdirSync(url).sort().map((name) => new URL(name, url).href) : [];
}

/** A section's examples as `[id, example]`. */
export async function examplesOf(section) {
  const modules = await Promise.all(filesIn(`examples/${section}`).map((file) => import(file)));
  return modules.flatMap(({ examples = {} }) => Object.entries(examples))
    .map(([key, example]) => [`${section}/${key}`, example]);
}
