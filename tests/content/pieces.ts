import { existsSync, readdirSync } from "node:fs";
import { exerciseId } from "../../content/exercises/exercise.ts";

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

/** A section's exercises as `[id, exercise]`. */
export function exercisesOf(section) {
  const files = filesIn(`exercises/${section}`).filter((file) => /\/\d+-[\w-]+\.ts$/.test(file));
  return Promise.all(files.map(async (file) => [exerciseId(file), (await import(file)).default]));
}
