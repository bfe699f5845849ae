// Battles that something pushed aside: a link, another number of sides, or a new start.
import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import * as v from "valibot";
import { type GameTypes, type Moment } from "../../engine/contest/game.ts";
import { pageLanguage } from "../../platform/page_language.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { type ReplacedWork, replacedWork } from "../../platform/store/replaced_work.ts";
import { toast } from "../../platform/ui/toast.ts";
import { WayBack } from "../../platform/ui/way_back.tsx";
import type { Opened } from "../library/draft.ts";
import {
  type Field,
  fieldSchema,
  fingerprint,
  isAsItCame,
  momentSchema,
  openedSchema,
} from "./setup.ts";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

interface KeptBattle<T extends GameTypes> extends Field<T> {
  /** Null where only the start was replaced, so that going back leaves the editor alone. */
  bot: Opened | null;
  moment: Moment;
}

const keptSchema: v.GenericSchema = v.object({
  ...fieldSchema.entries,
  bot: v.nullable(openedSchema),
  moment: momentSchema,
});

function keptBattles<T extends GameTypes>({ game }: Workshop<T>): ReplacedWork<KeptBattle<T>> {
  const schema = keptSchema as v.GenericSchema<unknown, KeptBattle<T>>;
  return replacedWork(`${game.id}/battle`, schema);
}

/** Whether the start was drawn here. One that came by link can be had from the link again. */
function hasOwnStart<T extends GameTypes>(workshop: Workshop<T>): boolean {
  return workshop.hasDrawnStart && !isAsItCame(workshop.setup.peek());
}

/** Call it before a drawn start is replaced. Says whether there was one to keep. */
export function keepStart<T extends GameTypes>(workshop: Workshop<T>): boolean {
  if (!hasOwnStart(workshop)) return false;
  keep(workshop, null);
  return true;
}

/** Call it before a link replaces the battle and, with `replacesBot`, the bot in the editor. */
export function keepBeforeLink<T extends GameTypes>(
  workshop: Workshop<T>,
  replacesBot: boolean,
): void {
  const bot = workshop.draft.snapshot();
  const isOwn = hasOwnStart(workshop) || (replacesBot && bot.id !== undefined);
  if (isOwn) keep(workshop, bot);
  // One link after another: the way back still leads to what was there before the first.
  if (isOwn || (replacesBot && workshop.setup.peek().link)) offerWayBack(workshop, "link");
}

function keep<T extends GameTypes>(workshop: Workshop<T>, bot: Opened | null): void {
  const { opponents, options } = workshop.setup.peek();
  const kept = keptBattles(workshop);
  // A bot is safe in the library, so only drawn starts are worth a long list.
  for (const item of kept.items.peek()) {
    const isSame = fingerprint(item.work) === fingerprint({ opponents, options });
    if (isSame || !workshop.isDrawn(item.work.options)) kept.drop(item);
  }
  const moment = untracked(() => workshop.arena.watchedMoment);
  kept.keep({ bot, opponents, options, moment });
}

/** Says what has happened, with a shortcut to the latest kept battle. */
export function offerWayBack<T extends GameTypes>(
  workshop: Workshop<T>,
  cause: "link" | "start" | "cropped",
): void {
  const t = workshopStrings[pageLanguage()];
  const kept = keptBattles(workshop);
  const [latest] = kept.items.peek();
  if (!latest) return;
  const run = (): void => {
    kept.drop(latest);
    restore(workshop, latest.work);
  };
  withdrawOffer?.();
  withdrawOffer = toast(t.replaced[cause], { action: { label: t.wayBack, run } });
}

let withdrawOffer: (() => void) | undefined;

function restore<T extends GameTypes>(workshop: Workshop<T>, kept: KeptBattle<T>): void {
  const { bot, opponents, options, moment } = kept;
  withdrawOffer?.();
  keepStart(workshop);
  workshop.setup.value = { opponents, options };
  if (bot) workshop.draft.reopen(bot);
  workshop.arena.selected.value = null;
  workshop.open(moment, false);
}

/** The way back that outlasts the message. */
export function EarlierBattles<T extends GameTypes>(
  { workshop }: { workshop: Workshop<T> },
): VNode | null {
  const t = useStrings(workshopStrings);
  const describe = ({ bot, opponents, options }: KeptBattle<T>): string => {
    const names = [bot?.name ?? workshop.draft.name.peek(), ...opponents.map(({ name }) => name)];
    return workshop.isDrawn(options) ? t.keptStart(names.join(", ")) : names.join(", ");
  };
  return (
    <WayBack
      replaced={keptBattles(workshop)}
      label={t.earlierBattle}
      describe={describe}
      onRestore={(kept) => restore(workshop, kept)}
    />
  );
}
