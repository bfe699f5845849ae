import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { entryError } from "../../engine/contest/entrant.ts";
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
import { type BotRef, type ContestStore, DRAFT_REF } from "./contest_store.ts";
import { contestWording } from "./diagnostics.ts";
import { contestPageStrings } from "./strings.ts";

interface RosterProps {
  store: ContestStore;
  label: string;
  refs: BotRef[];
  least: number;
  most: number;
  /** Gives each bot its team's mark. */
  marked?: boolean;
  cap?: number;
  /** Offers to bring the workshop's bot back once it has been replaced or removed. */
  wantsDraft?: boolean;
  onChange(refs: BotRef[]): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The bots of a contest. Each can be swapped for any other, and says what is wrong with it. */
export function Roster(props: RosterProps): VNode {
  const { store, label, refs, least, most, marked, cap, wantsDraft, onChange, children } = props;
  const t = useStrings(contestPageStrings);
  const [picking, setPicking] = useState<number | null>(null);
  const hasRoom = refs.length < most;
  const [picked, setPicked] = useState<BotRef>();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (picked) list.current!.children[refs.indexOf(picked)]?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  function pick(bot: NamedText, origin: Origin): void {
    const ref = (origin.from === "built-in" ? origin : { ...origin, ...bot }) as BotRef;
    onChange(refs.toSpliced(picking!, 1, ref));
    setPicked(ref);
  }

  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <ul ref={list} class="roster">
        {store.resolveAll(refs).map((bot, index) => {
          const problem = entryError(bot.text, store.syntax, cap);
          const isDraft = refs[index].from === "draft";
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
                <WithBadge store={store} bot={refs[index]}>
                  <span class="roster-name" translate={false}>{bot.name}</span>
                </WithBadge>
                <Icon shape={DOWN} />
              </button>
              {refs.length > least && (
                <IconButton
                  shape={CLOSE}
                  label={t.remove(bot.name)}
                  onClick={() => onChange(refs.toSpliced(index, 1))}
                />
              )}
              {problem && (
                <EntryError game={store.game} bot={bot} isDraft={isDraft} problem={problem} />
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
            onClick={() => setPicking(refs.length)}
          >
            <Icon shape={PLUS} />
            {t.addBot}
          </button>
        )}
        {children}
        {wantsDraft && !refs.some(({ from }) => from === "draft") && (
          <button
            type="button"
            class="button quiet"
            onClick={() => onChange(refs.toSpliced(0, marked || !hasRoom ? 1 : 0, DRAFT_REF))}
          >
            {t.useDraft}
          </button>
        )}
      </div>
      {picking !== null && (
        <BotPicker
          game={store.game}
          builtIns={store.builtIns}
          onClose={() => setPicking(null)}
          onPick={pick}
        />
      )}
    </fieldset>
  );
}

interface WithBadgeProps {
  store: ContestStore;
  bot: BotRef;
  children: ComponentChildren;
}

/** A bot's name, and a badge if it is in the workshop or the bin. */
export function WithBadge({ store, bot, children }: WithBadgeProps): VNode {
  const t = useStrings(contestPageStrings);
  return (
    <span class="roster-label">
      {children}
      {store.isBinned(bot)
        ? <span class="badge" data-tone="warning">{t.binned}</span>
        : bot.from === "draft" && <span class="badge">{t.yours}</span>}
    </span>
  );
}

interface EntryErrorProps {
  game: BattleGameId;
  bot: NamedText;
  isDraft: boolean;
  problem: Diagnostic;
}

/** Why a bot cannot take part, with a link to edit it. */
export function EntryError({ game, bot, isDraft, problem }: EntryErrorProps): VNode {
  const site = useSite();
  const t = useStrings(contestPageStrings);
  const { span } = problem;
  const href = isDraft
    ? pageUrl(site, `/${game}`)
    : linkUrl(site, { kind: "program", game, ...bot });
  return (
    <p class="field-error">
      {span && `${t.line(positionAt(splitLines(bot.text), span.from).line)} `}
      <ProblemText diagnostics={[problem]} wording={contestWording} />{" "}
      <a href={href}>{t.openInWorkshop}</a>
    </p>
  );
}
