// Reads what is pasted or opened for a tournament. It holds every parser, so load it lazily.
import {
  decodeHillLink,
  hillInFile,
  looksLikeHillFile,
} from "../../../engine/contest/tournament/files.ts";
import type { Hill } from "../../../engine/contest/tournament/tournament.ts";
import type { BattleGameId } from "../../../engine/descriptors.ts";
import { type Diagnostic, error, type Parsed } from "../../../engine/diagnostic.ts";
import type { Job } from "../../../engine/job.ts";
import { readChatInSlices } from "../../../engine/levels/gradebook.ts";
import { findLinksInSlices, fragmentsIn, gameOf, hasLink } from "../../../engine/links/mod.ts";
import type { Program } from "../../../engine/program.ts";
import { gameOfFile } from "../../../engine/program_names.ts";
import { oversizeFileError } from "../../../engine/text/size.ts";
import { inSlices, pauseIfDue } from "../../../platform/slices.ts";
import { decodeFile, unfenced } from "../../library/intake.ts";
import { programsOffered } from "../../library/offered.ts";
import { isHillLink } from "../../links/links.ts";

export interface Entries {
  /** Oldest first. */
  bots: Program[];
  /** From tournaments' files and links. */
  hills: Hill[];
  /** `source` is a file's name, or a link's number in the text. */
  problems: { source: string; diagnostics: Diagnostic[] }[];
}

/** One bad file or link holds up none of the others. */
export async function readEntries(
  game: BattleGameId,
  sources: readonly (File | string)[],
  words: { pasted: string; link(number: number): string },
): Promise<Entries> {
  const entries: Entries = { bots: [], hills: [], problems: [] };
  const refuse = (source: string, diagnostics: Diagnostic[] = [error("file.other-game")]): void =>
    void entries.problems.push({ source, diagnostics });

  function takeHill(source: string, read: Parsed<Hill>): void {
    if (!read.ok) refuse(source, read.diagnostics);
    else if (read.value.plan.conditions.game !== game) refuse(source);
    else entries.hills.push(read.value);
  }

  function* takeChat(text: string): Job<void> {
    const bots = (yield* readChatInSlices(text)).answers.filter((bot) => bot.game === game);
    entries.bots.push(...bots);
    const links = yield* findLinksInSlices(text);
    // A club's chat has last week's table among the new bots, and they are for the present hill.
    const hill = bots.length > 0 ? -1 : links.findLastIndex(isHillLink);
    links.forEach((link, index) => {
      const source = words.link(index + 1);
      if (index === hill) takeHill(source, decodeHillLink(fragmentsIn(text)[index]));
      else if (!link.ok) refuse(source, link.diagnostics);
      else if (gameOf(link.value) !== game) refuse(source);
    });
  }

  for (const source of sources) {
    const name = typeof source === "string" ? words.pasted : source.name;
    await pauseIfDue();
    const text = unfenced(await looseText(source));
    if (looksLikeHillFile(text)) takeHill(name, await inSlices(hillInFile(text)));
    else if (hasLink(text)) await inSlices(takeChat(text));
    else {
      const offered = await programsOffered(game, source, words.pasted);
      if (offered.ok) entries.bots.push(...offered.value);
      else refuse(name, offered.diagnostics);
    }
  }
  return entries;
}

/** Empty for a program's own file, and for one that cannot be read. */
async function looseText(source: File | string): Promise<string> {
  if (typeof source === "string") return source;
  if (gameOfFile(source.name) || oversizeFileError(source.size)) return "";
  const bytes = await source.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => null);
  return bytes ? await decodeFile(bytes) : "";
}
