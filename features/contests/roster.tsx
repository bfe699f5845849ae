import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { objectionTo } from "../../engine/contest/entrant.ts";
import type { BattleGameId } from "../../engine/descriptors.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import type { NamedText } from "../../engine/program.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE, DOWN, PLUS } from "../../platform/ui/icons.ts";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import { BotPicker, type Origin } from "../library/bot_picker.tsx";
import { linkUrl } from "../links/links.ts";
import { ProblemText } from "../links/problem_text.tsx";
import { type Bench, DRAFT_SEAT, type Seat } from "./contest_store.ts";
import { contestWording } from "./diagnostics.ts";
import { contestPageStrings } from "./strings.ts";

interface RosterProps {
  bench: Bench;
  label: string;
  seats: Seat[];
  least: number;
  most: number;
  /** Gives each bot its team's mark. */
  marked?: boolean;
  cap?: number;
  /** Offers to bring the workshop's bot back once it has been replaced or removed. */
  wantsDraft?: boolean;
  onChange(seats: Seat[]): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The bots of a contest. Each can be swapped for any other, and says what is wrong with it. */
export function Roster(props: RosterProps): VNode {
  const { bench, label, seats, least, most, marked, cap, wantsDraft, onChange, children } = props;
  const t = useStrings(contestPageStrings);
  const [picking, setPicking] = useState<number | null>(null);
  const hasRoom = seats.length < most;
  const [picked, setPicked] = useState<Seat>();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (picked) list.current!.children[seats.indexOf(picked)]?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  function pick(bot: NamedText, origin: Origin): void {
    const seat = (origin.from === "built-in" ? origin : { ...origin, ...bot }) as Seat;
    onChange(seats.toSpliced(picking!, 1, seat));
    setPicked(seat);
  }

  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <ul ref={list} class="roster">
        {bench.botsAt(seats).map((bot, index) => {
          const objection = objectionTo(bot.text, bench.syntax, cap);
          const isDraft = seats[index].from === "draft";
          return (
            <li key={index}>
              <button
                type="button"
                class="button roster-bot"
                title={t.change(bot.name)}
                aria-haspopup="dialog"
                onClick={() => setPicking(index)}
              >
                {marked && <TeamMark team={index} />}
                <span class="roster-name">{bot.name}</span>
                {isDraft && <span class="badge">{t.yours}</span>}
                <Icon shape={DOWN} />
              </button>
              {seats.length > least && (
                <IconButton
                  shape={CLOSE}
                  label={t.remove(bot.name)}
                  onClick={() => onChange(seats.toSpliced(index, 1))}
                />
              )}
              {objection && (
                <Objection game={bench.game} bot={bot} isDraft={isDraft} objection={objection} />
              )}
            </li>
          );
        })}
      </ul>
      <div class="row">
        {hasRoom && (
          <button
            type="button"
            class="button quiet"
            onClick={() => setPicking(seats.length)}
          >
            <Icon shape={PLUS} />
            {t.addBot}
          </button>
        )}
        {children}
        {wantsDraft && !seats.some(({ from }) => from === "draft") && (
          <button
            type="button"
            class="button quiet"
            onClick={() => onChange(seats.toSpliced(0, marked || !hasRoom ? 1 : 0, DRAFT_SEAT))}
          >
            {t.useDraft}
          </button>
        )}
      </div>
      {picking !== null && (
        <BotPicker
          game={bench.game}
          builtIns={bench.builtIns}
          onClose={() => setPicking(null)}
          onPick={pick}
        />
      )}
    </fieldset>
  );
}

interface ObjectionProps {
  game: BattleGameId;
  bot: NamedText;
  isDraft: boolean;
  objection: Diagnostic;
}

/** Why a bot cannot take part, and the way to mend it. */
function Objection({ game, bot, isDraft, objection }: ObjectionProps): VNode {
  const site = useSite();
  const t = useStrings(contestPageStrings);
  const { span } = objection;
  const href = isDraft
    ? pageUrl(site, `/${game}`)
    : linkUrl(site, { kind: "program", game, ...bot });
  return (
    <p class="field-error">
      {span && `${t.line(positionAt(splitLines(bot.text), span.from).line)} `}
      <ProblemText diagnostics={[objection]} wording={contestWording} /> <a href={href}>{t.mend}</a>
    </p>
  );
}
