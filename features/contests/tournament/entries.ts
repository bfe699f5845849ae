// Reads what is pasted or opened for a tournament. It holds every parser, so load it lazily.
import { readTournamentFile } from "../../../engine/contest/tournament/files.ts";
import type { TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../../../engine/diagnostic.ts";
import { findLinks, hasLink, programsOf } from "../../../engine/links/mod.ts";
import type { NamedText } from "../../../engine/program.ts";
import { gameOfFile } from "../../../engine/program_names.ts";
import { oversizeFileError } from "../../../engine/text/size.ts";
import { programsOffered } from "../../library/offered.ts";

export interface Entries {
  bots: NamedText[];
  /** An exported tournament, to be played again. */
  plan?: TournamentPlan;
  /** `source` is a file's name, or a link's number in the text. */
  problems: { source: string; diagnostics: Diagnostic[] }[];
}

/** One bad file or link holds up none of the others. */
export async function readEntries(
  game: BattleGameId,
  sources: readonly (File | string)[],
  words: { pasted: string; link(number: number): string },
): Promise<Entries> {
  const entries: Entries = { bots: [], problems: [] };
  const take = (source: string, read: Parsed<NamedText[]>): void => {
    if (read.ok) entries.bots.push(...read.value.map(({ name, text }) => ({ name, text })));
    else entries.problems.push({ source, diagnostics: read.diagnostics });
  };
  for (const source of sources) {
    const name = typeof source === "string" ? words.pasted : source.name;
    const text = await looseText(source);
    if (/^\s*\{\s*"format"\s*:\s*"poligon-tournament"/.test(text)) {
      const plan = planOf(game, text);
      if (plan.ok) entries.plan = plan.value;
      else take(name, plan);
    } else if (hasLink(text)) {
      linkedBots(game, text).forEach((read, index) => take(words.link(index + 1), read));
    } else take(name, await programsOffered(game, source, words.pasted));
  }
  return entries;
}

/** Empty for a program's own file, and for one that cannot be read. */
async function looseText(source: File | string): Promise<string> {
  if (typeof source === "string") return source;
  if (gameOfFile(source.name) || oversizeFileError(source.size)) return "";
  const { decodeText } = await import("../../../engine/text/decode.ts");
  return await source.arrayBuffer().then((bytes) => decodeText(new Uint8Array(bytes)), () => "");
}

function planOf(game: BattleGameId, text: string): Parsed<TournamentPlan> {
  const plan = readTournamentFile(text);
  return plan.ok && plan.value.conditions.game !== game ? refuse(error("file.other-game")) : plan;
}

function linkedBots(game: BattleGameId, text: string): Parsed<NamedText[]>[] {
  return findLinks(text).map((link) => {
    if (!link.ok) return link;
    const programs = programsOf(link.value);
    return programs[0].game === game ? accept(programs) : refuse(error("file.other-game"));
  });
}
