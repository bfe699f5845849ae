// For prerendering only: a page hands its islands just the examples that it shows.
import { type Exercise, exerciseId } from "../exercises/exercise.ts";

const exampleFiles = import.meta.glob<{ examples?: object }>("../examples/*/*.ts", { eager: true });
const exerciseFiles = import.meta.glob<{ default: Exercise }>("../exercises/*/[0-9]*.ts", {
  eager: true,
});

const EXAMPLES = new Map<string, unknown>(
  Object.entries(exampleFiles).flatMap(([file, { examples = {} }]) =>
    Object.entries(examples).map(([key, example]) =>
      [`${file.split("/")[2]}/${key}`, example] as const
    )
  ),
);

/** In order within each game. */
export const EXERCISES: ReadonlyMap<string, Exercise> = new Map(
  Object.keys(exerciseFiles).sort().map((file) => [exerciseId(file), exerciseFiles[file].default]),
);

export function exampleOf<T>(id: string): T {
  if (!EXAMPLES.has(id)) throw new Error(`There is no example “${id}”`);
  return EXAMPLES.get(id) as T;
}

export function exerciseOf<T extends Exercise>(id: string): T {
  if (!EXERCISES.has(id)) throw new Error(`There is no exercise “${id}”`);
  return EXERCISES.get(id) as T;
}
