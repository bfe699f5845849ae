import { textIn } from "../../content/examples/example.ts";
import type { Exercise } from "../../content/exercises/exercise.ts";
import type { Language } from "../../platform/language.ts";
import type { ExerciseText } from "./exercise_frame.tsx";

export function exerciseTextIn(id: string, exercise: Exercise, lang: Language): ExerciseText {
  return {
    id,
    title: exercise.title[lang],
    task: exercise.task[lang],
    hints: exercise.hints.map((hint) => hint[lang]),
    start: textIn(exercise.start, lang),
    solution: textIn(exercise.solution, lang),
  };
}
