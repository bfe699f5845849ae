import { type BattleExercise, exerciseId } from "../../content/exercises/exercise.ts";
import { InputError, unwrap } from "../../engine/diagnostic.ts";
import { Connection } from "../../platform/arena/connection.ts";
import type { Language } from "../../platform/language.ts";
import type { TrialResults } from "./report.tsx";
import { type PlayBattle, playBattleTrials } from "./trials.ts";

const files = import.meta.glob<{ default: BattleExercise }>(
  "../../content/exercises/*/[0-9]*.ts",
);

/** Plays a battle exercise's trials in the worker. Null if the text has mistakes. */
export async function playTrialsInWorker(
  id: string,
  text: string,
  lang: Language,
): Promise<TrialResults | null> {
  const [, load] = Object.entries(files).find(([file]) => exerciseId(file) === id)!;
  const connection = new Connection();
  const play: PlayBattle = async (scenario) => {
    unwrap(await connection.load(scenario));
    return (await connection.run((session) => session.playOut(), { wanted: () => true }))!;
  };
  try {
    return await playBattleTrials((await load()).default, text, lang, play);
  } catch (cause) {
    if (cause instanceof InputError) return null;
    throw cause;
  } finally {
    connection.close();
  }
}
