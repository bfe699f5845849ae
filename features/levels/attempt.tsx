// The player's try at a level, on its own screen or in the manual: the text, and how it did.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { error, type Parsed, refuse } from "../../engine/diagnostic.ts";
import type { Grade, Level } from "../../engine/levels/level.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { replacedWork } from "../../platform/store/replaced_work.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { WayBack } from "../../platform/ui/way_back.tsx";
import type { Draft } from "../library/draft.ts";
import { describeEdit } from "../manual/example/use_edits.tsx";
import type { Grader } from "./grader.ts";
import { keepStars } from "./progress.ts";
import { exerciseStrings } from "./strings.ts";

export interface Attempt {
  text: string;
  /** For an editor's undo history. It changes when another tab edits the text. */
  documentId: string;
  /** Settles once the stored text is back. */
  ready: Promise<void>;
  edit(text: string): void;
  /** Puts another text in its place, and keeps the present one for `wayBack`. */
  replace(text: string): void;
  wayBack: VNode;
  /** Plays every trial, and chooses one that shows the outcome. */
  run(): Promise<void>;
  /** From 0 to 1 while the trials are played. */
  progress: number | null;
  cancel(): void;
  /** The latest run's, until the text changes. Each run gives a new object. */
  result: Parsed<Grade> | null;
  /** The same, unless the text has mistakes. */
  grade: Grade | null;
  /** The index of the trial to show. */
  trial: number;
  showTrial(trial: number): void;
}

/**
 * `solution` is not the player's own work, so it needs no way back. With `draft`, the text is that
 * program's, and not the level's own.
 */
export function useAttempt(id: string, level: Level, solution?: string, draft?: Draft): Attempt {
  const t = useStrings(exerciseStrings);
  // Restoring a backup relies on this key, and on both having the same one.
  const key = `exercises/text/${id}`;
  const typed = storedSignal(key, v.nullable(v.string()), null, "settings");
  const replaced = replacedWork(key, v.string());
  const text = draft?.text.value ?? typed.value ?? level.start;
  const ready = draft?.loaded ?? typed.ready;
  const [trial, showTrial] = useState(0);
  const [progress, setProgress] = useState<number | null>(null);
  const [latest, setLatest] = useState<{ text: string; result: Parsed<Grade> }>();
  const grader = useRef<Grader>();
  const runs = useRef(0);

  const cancel = (): void => {
    runs.current++;
    setProgress(null);
  };
  // Nobody waits for the grade of a level that has been left.
  useEffect(() => () => void runs.current++, []);
  const edit = (text: string): void => {
    cancel();
    if (draft) draft.edit(text);
    else typed.value = text === level.start ? null : text;
  };
  const replace = async (text: string): Promise<void> => {
    await typed.ready;
    const own = typed.peek();
    if (own !== null && own !== solution) replaced.keep(own);
    edit(text);
  };

  async function run(): Promise<void> {
    const run = ++runs.current;
    const wanted = (): boolean => run === runs.current;
    setProgress(0);
    await ready;
    const text = draft?.text.peek() ?? typed.peek() ?? level.start;
    // Loaded only now, which keeps the worker out of a manual page's script.
    const result = await import("./grader.ts").then(({ Grader }) =>
      (grader.current ??= new Grader()).grade(level, text, { wanted, onProgress: setProgress })
    ).catch((cause) => refuse(error("engine.failed", { reason: String(cause) })));
    if (!result || !wanted()) return;
    setProgress(null);
    setLatest({ text, result });
    if (!result.ok) return;
    showTrial(tellingTrial(result.value, trial));
    if (result.value.passed) keepStars(id, result.value.stars);
  }

  const result = latest?.text === text ? latest.result : null;
  return {
    text,
    documentId: draft?.documentId.value ?? String(typed.arrivals.value),
    ready,
    edit,
    replace,
    wayBack: (
      <WayBack
        replaced={replaced}
        label={t.bringBack}
        describe={(own) => describeEdit(own, level.start)}
        present={text}
        onRestore={replace}
      />
    ),
    run,
    progress,
    cancel,
    result,
    grade: result?.ok ? result.value : null,
    trial,
    showTrial,
  };
}

/** A trial that went as the whole did: the one on show if it can be, or else the first. */
function tellingTrial({ trials, time }: Grade, shown: number): number {
  const isTelling = trials.map(({ missed }) => (missed === null) === (time !== null));
  return isTelling[shown] ? shown : Math.max(0, isTelling.indexOf(true));
}
