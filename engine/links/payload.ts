import * as v from "valibot";
import type { BattleScenario, Moment } from "../contest/game.ts";
import { programsSchema } from "../contest/scenario.ts";
import { BATTLE_GAME_IDS, GAME_IDS, type GameId } from "../descriptors.ts";
import { accept, error, type Parsed, refuse } from "../diagnostic.ts";
import { LIMITS } from "../limits.ts";
import type { Program } from "../program.ts";
import { optionalText, readShape, wholeNumber } from "../schema.ts";
import { oversizeError } from "../text/size.ts";

export interface ProgramLink extends Program {
  kind: "program";
  /** For homework that is handed in: the checksum of its level. */
  level?: string;
}

export interface BattleLink {
  kind: "battle";
  /** A whole scenario. A link vouches for these two fields; `readScenario` checks the rest. */
  scenario: Pick<BattleScenario, "game" | "programs">;
  /** One for each program. */
  names: string[];
  moment: Moment;
  /** The robot's birth number, or the snake's number. */
  selected: number | null;
}

export type LinkPayload = ProgramLink | BattleLink;

export function gameOf(payload: LinkPayload): GameId {
  return payload.kind === "program" ? payload.game : payload.scenario.game;
}

/** The page that opens a payload, below a language's root: `/autowar`, `/snakes` or `/mk61`. */
export function linkPath(payload: LinkPayload): string {
  return `/${gameOf(payload)}`;
}

/** The one program of a program's link, or every side of a battle. */
export function programsOf(payload: LinkPayload): Program[] {
  if (payload.kind === "program") {
    const { game, name, text, author } = payload;
    return [{ game, name, text, ...author && { author } }];
  }
  const { game, programs } = payload.scenario;
  return programs.map((text, team) => ({ game, name: payload.names[team], text }));
}

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
// Unknown fields are ignored, so that a later release can add some without a new version.
const payloadSchema: v.GenericSchema<unknown, LinkPayload> = v.variant("kind", [
  v.object({
    kind: v.literal("program"),
    game: v.picklist(GAME_IDS),
    name: v.string(),
    text: v.string(),
    author: optionalText,
    level: optionalText,
  }),
  v.object({
    kind: v.literal("battle"),
    scenario: v.looseObject({ game: v.picklist(BATTLE_GAME_IDS), programs: programsSchema }),
    names: v.array(v.string()),
    moment: v.object({ tick: wholeNumber(0, LIMITS.ticks), step: count }),
    selected: v.nullable(count),
  }),
]);

export function readPayload(data: unknown): Parsed<LinkPayload> {
  const read = readShape(payloadSchema, data);
  if (!read.ok) {
    const [cause] = read.diagnostics;
    // The checksum held, so a kind or a game that we do not know is a later release's.
    const isNewer = cause.code === "shape.wrong-value" &&
      ["kind", "game", "scenario.game"].includes(String(cause.values.field));
    return refuse(isNewer ? error("link.newer") : { ...error("link.damaged"), cause });
  }
  const payload = read.value;
  if (payload.kind === "battle" && payload.names.length !== payload.scenario.programs.length) {
    return refuse(error("link.damaged"));
  }
  return accept(payload, programsOf(payload).flatMap(({ text }) => oversizeError(text) ?? []));
}
