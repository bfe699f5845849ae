import { useEffect, useId, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Arena } from "./arena.ts";

/** While a battle plays, an answer is renewed at most this often. */
const PLAYING_MILLISECONDS = 120;

interface AnswerOptions {
  /** Renews the answer only when the scenario changes. */
  timeless?: boolean;
  /** The share of a slow answer that is done, then null. */
  onProgress?(share: number | null): void;
}

/**
 * The answer to a question about the moment shown, kept fresh. It is undefined until the first
 * answer to this very question has come, and while `ask` is null.
 */
export function useAnswer<T extends GameTypes, Kind extends keyof T["questions"] & string>(
  arena: Arena<T>,
  kind: Kind,
  ask: T["questions"][Kind]["ask"] | null,
  { timeless = false, onProgress }: AnswerOptions = {},
): T["questions"][Kind]["answer"] | undefined {
  const slot = useId();
  const question = JSON.stringify([kind, ask]);
  const [latest, setLatest] = useState<{ question: string; answer: unknown }>();

  useEffect(() => {
    if (ask === null) return;
    let mounted = true;
    let asking = false;
    let answered: unknown;
    const subject = (): unknown => timeless ? arena.frame.peek()?.scenario : arena.frame.peek();

    async function renew(): Promise<void> {
      if (asking) return;
      asking = true;
      while (mounted && answered !== subject()) {
        const asked = answered = subject();
        // A playing battle would overtake every slow answer, so those are seen through.
        const wanted = (): boolean => mounted && (asked === subject() || arena.playing.peek());
        const answer = await arena.ask(kind, ask, { slot, wanted, onProgress })
          .catch(() => undefined);
        if (mounted) onProgress?.(null);
        if (mounted && answer !== undefined) setLatest({ question, answer });
        if (arena.playing.peek()) await new Promise((go) => setTimeout(go, PLAYING_MILLISECONDS));
      }
      asking = false;
    }

    const unsubscribe = arena.frame.subscribe(() => void renew());
    return () => {
      mounted = false;
      onProgress?.(null);
      unsubscribe();
    };
  }, [arena, question, timeless]);

  return latest?.question === question ? latest.answer : undefined;
}
