// The rounds of the live score, and the worker that plays them.
import type { Remote } from "comlink";
import { EFFORT_PER_MILLISECOND } from "../../../engine/contest/effort.ts";
import type { ScoreRequest, ScoreSession } from "../../../engine/contest/match/score_session.ts";
import { isLoss, isWorse } from "../../../engine/contest/match/statistics.ts";
import type { RoundOutcome } from "../../../engine/contest/rounds/batch.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { whenVisible } from "../../../platform/visibility.ts";
import { EngineHost, WorkerSession } from "../../../platform/worker/engine.ts";

/** The seed is a match's default, so `poligon match --rounds 100` plays the same rounds. */
export const SCORE = { seed: 0, rounds: 100, effort: 3000 * EFFORT_PER_MILLISECOND } as const;

export interface RoundPlayer {
  /** Reports all the rounds so far, after each slice, until `signal` aborts. A bad scenario throws. */
  play(
    request: ScoreRequest,
    signal: AbortSignal,
    onRounds: (rounds: readonly RoundOutcome[], isDone: boolean) => void,
  ): Promise<void>;
  close(): void;
}

/** Its worker is not the board's, and stays between edits with its code compiled. */
export function workerPlayer(): RoundPlayer {
  const host = new EngineHost();
  const worker = new WorkerSession<Remote<ScoreSession>>(
    ({ api, guard }) => guard(api.openScore()),
    host,
  );
  return {
    play: (request, signal, onRounds) =>
      worker.use(async (session, { guard }) => {
        await whenVisible();
        if (signal.aborted) return;
        const played: RoundOutcome[] = [];
        let slice = unwrap(await guard(session.start(request)));
        while (!signal.aborted) {
          played.push(...slice.rounds);
          onRounds(played, slice.job === null);
          await whenVisible();
          if (slice.job === null || signal.aborted) return;
          slice = await guard(session.resume(slice.job));
        }
      }),
    close: () => host.close(),
  };
}

/** The middle one of the player's lost rounds, from worst to closest. */
export function typicalLoss(rounds: readonly RoundOutcome[]): number | undefined {
  const lost = [...rounds.keys()].filter((round) => isLoss(rounds[round], 0));
  const worse = (a: number, b: number): number => Number(isWorse(rounds[a], rounds[b], 0));
  return lost.sort((a, b) => worse(b, a) - worse(a, b))[lost.length >> 1];
}
