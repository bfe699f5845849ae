import { type GameTypes, START } from "../../engine/contest/game.ts";
import { type Diagnostic, error, refuse } from "../../engine/diagnostic.ts";
import { type BattleLink, type LinkPayload, programsOf } from "../../engine/links/mod.ts";
import type { NamedText } from "../../engine/program.ts";
import { withEngine } from "../../platform/worker/engine.ts";
import { tidyName } from "../library/names.ts";
import type { Options } from "./setup.ts";
import { offerWayBack } from "./way_back.ts";
import type { Workshop } from "./workshop.ts";

/** What the Share button offers: the draft as it is typed, and the battle as it is shown. */
export function offersOf<T extends GameTypes>(workshop: Workshop<T>): LinkPayload[] {
  const { arena, game: { id: game }, draft, names } = workshop;
  const bot = { kind: "program", game, name: draft.name.peek(), text: draft.text.peek() } as const;
  const frame = arena.frame.peek();
  if (frame?.scenario.programs.length !== names.peek().length) return [bot];
  const { scenario, moment } = frame;
  const selected = arena.selected.peek();
  return [bot, { kind: "battle", scenario, names: names.peek(), moment, selected }];
}

/** Overwrites no bot. Returns what is wrong with a battle that cannot be played. */
export async function openLink<T extends GameTypes>(
  workshop: Workshop<T>,
  link: LinkPayload,
): Promise<Diagnostic[]> {
  if (link.kind === "battle") return await openBattle(workshop, link);
  openChallenge(workshop, tidied(link));
  return [];
}

async function openBattle<T extends GameTypes>(
  workshop: Workshop<T>,
  link: BattleLink,
): Promise<Diagnostic[]> {
  const read = await withEngine(({ api, guard }) => guard(api.readScenario(link.scenario)))
    .catch((cause) => refuse(error("engine.failed", { reason: String(cause) })));
  if (!read.ok) return read.diagnostics;

  const { game: _game, programs: _programs, ...options } = read.value;
  const [first, ...opponents] = programsOf(link).map(tidied);
  const open = workshop.draft.snapshot();
  // A round of the visitor's own match brings their bot back, and edits should go on in it.
  const isOwn = first.text === open.text && first.name === tidied(open).name;
  if (workshop.hasDrawnStart || (!isOwn && open.id !== undefined)) offerWayBack(workshop, "link");
  if (!isOwn) workshop.draft.openCopy(first);
  workshop.setup.value = { opponents, options: options as Options<T>, challenge: null };
  workshop.arena.breakpoints.value = [];
  workshop.arena.selected.value = link.selected;
  const isStart = link.moment.tick === START.tick && link.moment.step === START.step;
  workshop.open(link.moment, isStart && link.selected === null && !workshop.hasDrawnStart);
  return [];
}

function openChallenge<T extends GameTypes>(workshop: Workshop<T>, bot: NamedText): void {
  const { firstSetup, draft, setup } = workshop;
  const { challenge, opponents } = setup.peek();
  const open = draft.snapshot();
  const mine = challenge && challenge.bot.text === open.text ? challenge.mine : open;
  if (workshop.hasDrawnStart) offerWayBack(workshop, "link");
  draft.openCopy(bot);
  workshop.tab.value = "";
  workshop.arena.breakpoints.value = [];
  workshop.change({
    challenge: { bot, mine },
    opponents: opponents.length > 0 ? opponents : firstSetup.opponents,
    options: workshop.standardStart(),
  });
}

/** A link's names may be blank, or of any length. */
function tidied({ name, text }: NamedText): NamedText {
  return { name: tidyName(name) || "?", text };
}

/** Brings the visitor's own bot back to the editor, against the one that came by link. */
export function acceptChallenge<T extends GameTypes>(workshop: Workshop<T>): void {
  const { bot, mine } = workshop.setup.peek().challenge!;
  workshop.draft.reopen(mine);
  const options = workshop.standardStart();
  workshop.change({ challenge: null, opponents: [bot], options });
}

export function dismissChallenge<T extends GameTypes>({ setup }: Workshop<T>): void {
  setup.value = { ...setup.peek(), challenge: null };
}
