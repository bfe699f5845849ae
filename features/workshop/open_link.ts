import { type GameTypes, START } from "../../engine/contest/game.ts";
import { type Diagnostic, error, refuse } from "../../engine/diagnostic.ts";
import {
  type BattleLink,
  type LinkPayload,
  type ProgramLink,
  programsOf,
} from "../../engine/links/mod.ts";
import type { NamedText } from "../../engine/program.ts";
import { pageLanguage } from "../../platform/page_language.ts";
import { toast } from "../../platform/ui/toast.ts";
import { withEngine } from "../../platform/worker/engine.ts";
import { savedPrograms } from "../library/library.ts";
import { tidyName } from "../library/names.ts";
import { allRevisions } from "../library/revisions.ts";
import { watchLinks } from "../links/links.ts";
import { leaveLink } from "./links.ts";
import { type Field, fingerprint, isAsItCame, type LinkOrigin, type Options } from "./setup.ts";
import { workshopStrings } from "./strings.ts";
import { keepBeforeLink } from "./way_back.tsx";
import type { Workshop } from "./workshop.ts";

/** Opens the link in the address, and each later one, until the result is called. */
export function followLinks<T extends GameTypes>(
  workshop: Workshop<T>,
  onProblems: (diagnostics: Diagnostic[]) => void,
): () => void {
  return watchLinks(async (link) =>
    onProblems(link.ok ? await openLink(workshop, link.value) : link.diagnostics)
  );
}

/** Overwrites no bot. Returns what is wrong with a battle that cannot be played. */
async function openLink<T extends GameTypes>(
  workshop: Workshop<T>,
  link: LinkPayload,
): Promise<Diagnostic[]> {
  if (link.kind === "battle") return await openBattle(workshop, link);
  openBot(workshop, link);
  return [];
}

async function openBattle<T extends GameTypes>(
  workshop: Workshop<T>,
  link: BattleLink,
): Promise<Diagnostic[]> {
  const [first, ...opponents] = programsOf(link).map(tidied);
  // A first program with mistakes opens in the editor all the same, and another fights for it.
  const fighting = workshop.game.syntax.parse(first.text).ok ? first : workshop.playingBot.peek();
  const programs = [fighting, ...opponents].map(({ text }) => text);
  const read = await withEngine(({ api, guard }) =>
    guard(api.readScenario({ ...link.scenario, programs }))
  ).catch((cause) => refuse(error("engine.failed", { reason: String(cause) })));
  if (!read.ok) return read.diagnostics;

  const { game: _game, programs: _programs, ...options } = read.value;
  const field = { opponents, options: options as Options<T> };
  const open = workshop.draft.snapshot();
  const isOpen = first.text === open.text && first.name === tidied(open).name;
  keepBeforeLink(workshop, !isOpen);
  workshop.setup.value = { ...field, link: originOf(workshop, field) };
  if (!isOpen) workshop.openBot(first);
  if (fighting !== first) workshop.tab.value = "";
  offerLatestVersion(workshop, first);
  workshop.arena.breakpoints.value = [];
  workshop.arena.selected.value = link.selected;
  const isStart = link.moment.tick === START.tick && link.moment.step === START.step;
  workshop.attention.value = "board";
  if (isStart && link.selected === null && !workshop.hasDrawnStart) workshop.playFromOpening();
  else workshop.open(link.moment, false);
  return [];
}

function originOf<T extends GameTypes>(workshop: Workshop<T>, field: Field<T>): LinkOrigin<T> {
  const before = workshop.setup.peek();
  const { opponents, options } = before;
  const own = before === workshop.firstSetup ? null : { opponents, options };
  const earlier = isAsItCame(before) ? before.link : undefined;
  const bot = workshop.draft.snapshot();
  return {
    own: earlier ? earlier.own : own,
    ownBot: earlier && bot.id === undefined ? earlier.ownBot : bot,
    fingerprint: fingerprint(field),
    ticks: field.options.ticks,
  };
}

/** A contest's round shows a bot as it was then, and an edit to that would only make a copy. */
async function offerLatestVersion<T extends GameTypes>(
  workshop: Workshop<T>,
  { name, text }: NamedText,
): Promise<void> {
  const own = savedPrograms(workshop.game.id).find((program) => program.name === name);
  if (!own || workshop.draft.saved.peek()) return;
  if (!(await allRevisions(own.id)).some((revision) => revision.text === text)) return;
  const t = workshopStrings[pageLanguage()];
  const action = { label: t.openLatest, run: () => workshop.draft.open(own.id) };
  toast(t.earlierVersion(name), { action });
}

/** A bot to edit or to mend. The one that was open stays a step back. */
function openBot<T extends GameTypes>(workshop: Workshop<T>, link: ProgramLink): void {
  const { firstSetup, draft, setup } = workshop;
  const bot = { ...tidied(link), author: link.author };
  leaveLink(workshop);
  keepBeforeLink(workshop, bot.text !== draft.text.peek());
  workshop.openBot(bot);
  workshop.tab.value = "";
  workshop.arena.breakpoints.value = [];
  const { opponents } = setup.peek();
  workshop.change({
    opponents: opponents.length > 0 ? opponents : firstSetup.opponents,
    options: workshop.standardStart(),
  });
}

/** A link's names may be blank, or of any length. */
function tidied({ name, text }: NamedText): NamedText {
  return { name: tidyName(name) || "?", text };
}
