// The page's side of a clip. It only passes pictures from the engine's worker to the encoder's.
import { type Remote, wrap } from "comlink";
import type { Frame } from "../../../engine/contest/timeline/types.ts";
import { accept, error, type Parsed, refuse } from "../../../engine/diagnostic.ts";
import type { BattleLink } from "../../../engine/links/mod.ts";
import type { ViewerBoard } from "../../../platform/arena/board_view.ts";
import { currentPalette } from "../../../platform/arena/palette.ts";
import { Connection } from "../../../platform/arena/connection.ts";
import { verdict } from "../../../platform/arena/strings.ts";
import type { BattleViews } from "../../../platform/game_views.ts";
import type { Language } from "../../../platform/language.ts";
import { layoutStrings } from "../../../platform/layout/strings.ts";
import { type Duration, FRAMES_PER_SECOND, type Pace, paceOf } from "../pace.ts";
import { rehearse } from "../rehearsal.ts";
import type { Shot } from "./drawing.ts";
import type { ClipEncoder } from "./encoder.ts";

export interface ClipJob {
  battle: BattleLink;
  game: BattleViews;
  lang: Language;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(progress: number): void;
}

const DURATION: Duration = { least: 5, most: 7.5 };
/** How long the first frame and the result stay. */
const MILLISECONDS = { first: 500, frame: 1000 / FRAMES_PER_SECOND, result: 2000 };
const PALETTE_SAMPLES = 6;
/** Where on the progress bar the battle has been played through, and where encoding begins. */
const REHEARSAL = 0.2;
const ENCODING = 0.4;

/** A GIF of the whole battle. Undefined if it was cancelled. */
export async function makeClip(job: ClipJob): Promise<Parsed<Uint8Array<ArrayBuffer>> | undefined> {
  const { battle, game, signal, onProgress } = job;
  const rehearsal = await rehearse(battle.scenario, {
    wanted: () => !signal.aborted,
    onProgress: (progress) => onProgress(REHEARSAL * progress),
  });
  if (!rehearsal?.ok) return rehearsal;
  const pace = paceOf(rehearsal.value.summary, game.firstVisit.speed, DURATION);
  const connection = new Connection();
  let worker: Worker | undefined;
  try {
    const board = await game.loadBoard();
    await connection.load(battle.scenario);
    const shots = await takeShots(job, pace, board, connection);
    worker = board.startClipWorker();
    // A call to a worker that has failed never returns.
    const stopped = new Promise<never>((_, reject) => {
      worker!.addEventListener("error", ({ message }) => reject(message ?? "Worker"));
      signal.addEventListener("abort", reject);
    });
    return accept(await Promise.race([encode(job, shots, wrap(worker)), stopped]));
  } catch (cause) {
    return signal.aborted ? undefined : refuse(error("clip.failed", { reason: String(cause) }));
  } finally {
    worker?.terminate();
    connection.close();
  }
}

async function takeShots(
  { battle: { names }, lang, signal, onProgress }: ClipJob,
  pace: Pace,
  board: ViewerBoard,
  connection: Connection,
): Promise<Shot[]> {
  const shots: Shot[] = [];
  for (const [index, exact] of pace.entries()) {
    const to = { tick: Math.ceil(exact), step: 0 };
    const frame = await connection.run<Frame>((session) => session.move({ kind: "seek", to }), {
      wanted: () => !signal.aborted,
    });
    signal.throwIfAborted();
    const { picture, standing } = frame!;
    const isSlow = index > 0 && exact - pace[index - 1] <= 1;
    shots.push({
      picture: board.recolour(picture, [...names.keys()]),
      side: board.side(picture),
      progress: isSlow ? 1 - (to.tick - exact) : 1,
      sizes: standing.sizes,
      ...index === pace.length - 1 && { result: verdict(standing, names, lang) },
    });
    onProgress(REHEARSAL + (ENCODING - REHEARSAL) * shots.length / pace.length);
  }
  return shots;
}

async function encode(
  { battle: { names }, lang, onProgress }: ClipJob,
  shots: Shot[],
  encoder: Remote<ClipEncoder>,
): Promise<Uint8Array<ArrayBuffer>> {
  const last = shots.length - 1;
  const samples = Array.from(
    { length: PALETTE_SAMPLES },
    (_, index) => shots[Math.round(last * (index + 1) / PALETTE_SAMPLES)],
  );
  await encoder.begin(
    { names, palette: currentPalette(), credit: layoutStrings[lang].name },
    samples,
  );
  for (const [index, shot] of shots.entries()) {
    const delay = MILLISECONDS[index === 0 ? "first" : index === last ? "result" : "frame"];
    await encoder.add(shot, delay, index / last);
    onProgress(ENCODING + (1 - ENCODING) * index / last);
  }
  return encoder.finish();
}
