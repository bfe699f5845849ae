import { type BattleExercise, exerciseId } from "../../content/exercises/exercise.ts";
import { InputError, unwrap } from "../../engine/diagnostic.ts";
import { Connection } from "../../platform/arena/connection.ts";
import type { Language } from "../../platform/language.ts";
import { mark, type Marks, type Play } from "./marking.ts";

const files = import.meta.glob<{ default: BattleExercise }>(
  ["../../content/exercises/*/[0-9]*.ts", "!../../content/exercises/mk61/*"],
);

/** Plays an exercise's trials in the worker. Null if the text has mistakes. */
export async function checkExercise(
  id: string,
  text: string,
  lang: Language,
): Promise<Marks | null> {
  const [, load] = Object.entries(files).find(([file]) => exerciseId(file) === id)!;
  const connection = new Connection();
  const play: Play = async (scenario) => {
    unwrap(await connection.load(scenario));
    return (await connection.run((session) => session.playOut(), { wanted: () => true }))!;
  };
  try {
    return await mark((await load()).default, text, lang, play);
  } catch (cause) {
    if (cause instanceof InputError) return null;
    throw cause;
  } finally {
    connection.close();
  }
}
