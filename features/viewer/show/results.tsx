// What a show tells between its battles: the bracket so far, a match's result, and the podium.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Confetti } from "../../../platform/ui/confetti.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { CHECK, TROPHY } from "../../../platform/ui/icons.ts";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { BotName } from "../viewer.tsx";
import { type Bracket, compareShares, type Contender, type Pairing } from "./bracket.ts";
import { showStrings } from "./strings.ts";

export function stageName({ pairings }: Bracket, pairing: Pairing, lang: Language): string {
  const t = showStrings[lang];
  if (pairing.kind !== "heat") return t[pairing.kind];
  const toFinal = pairings.at(-1)!.stage - pairing.stage;
  if (toFinal === 1) return t.semiFinals;
  return pairing.seats.length === 2 ? t.quarterFinals : t.stage(pairing.stage + 1);
}

function goingOn({ order, seats, advancing }: Pairing): Contender[] {
  return order.slice(0, advancing).map((seat) => seats[seat]);
}

/** The bracket once so many pairings have been played. Later ones give nothing away. */
export function BracketView({ bracket, played }: { bracket: Bracket; played: number }): VNode {
  const t = useStrings(showStrings);
  const { lang } = useSite();
  const { pairings } = bracket;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current!.querySelector("[aria-current=step]")!.scrollIntoView({ block: "center" });
  }, [played]);

  const isPlayed = (pairing: Pairing): boolean => pairings.indexOf(pairing) < played;
  const box = (pairing: Pairing): VNode => {
    const isNext = pairing === pairings[played];
    return (
      <ul class="bracket-pairing" aria-current={isNext && "step"}>
        {pairing.slots.map(({ bot, from }, team) => {
          const isKnown = !from || isPlayed(from);
          const state = !isPlayed(pairing) ? "" : goingOn(pairing).includes(bot) ? "on" : "out";
          return (
            <li key={team} data-state={isKnown ? state : "unknown"}>
              {isNext && <TeamMark team={team} />}
              {isKnown
                ? <BotName name={bot.name} />
                : <span role="img" aria-label={t.unknown}>?</span>}
              {state === "on" && (
                <span role="img" aria-label={pairing.kind === "heat" ? t.goesOn : t.won}>
                  <Icon shape={CHECK} />
                </span>
              )}
            </li>
          );
        })}
      </ul>
    );
  };
  const third = pairings.find(({ kind }) => kind === "third");
  const stages = [...new Set(pairings.map(({ stage }) => stage))]
    .map((number) => pairings.filter((pairing) => pairing.stage === number && pairing !== third));
  return (
    <div ref={root} class="bracket" data-stages={stages.length} tabIndex={0}>
      {stages.map((stage, number) => (
        <div key={number} class="bracket-stage">
          <h3>{stageName(bracket, stage[0], lang)}</h3>
          <div class="bracket-pairings">
            {stage.map(box)}
            {third?.stage === number && (
              <div class="bracket-third">
                <h3>{t.third}</h3>
                {box(third)}
              </div>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

/** One battle is shown, but the whole match decides. */
export function MatchResult({ pairing }: { pairing: Pairing }): VNode {
  const t = useStrings(showStrings);
  const { slots, seats, shares, order, advancing } = pairing;
  const [lastOn, firstOut] = order.slice(advancing - 1);
  const percents = slots.map(({ bot }) => `${Math.round(100 * shares[seats.indexOf(bot)])}%`);
  return (
    <>
      <p>
        {t.matchShares}{" "}
        <span class="show-shares">
          {percents.map((percent, team) => (
            <span key={team}>
              <TeamMark team={team} />
              <span class="visually-hidden">{slots[team].bot.name}</span> {percent}
            </span>
          ))}
        </span>
      </p>
      {compareShares(shares[lastOn], shares[firstOut]) === 0 && <p>{t.level(seats[lastOn].name)}
      </p>}
      {advancing > 1 && <p>{t.goOn(goingOn(pairing).map(({ name }) => name).join(", "))}</p>}
    </>
  );
}

export function Podium({ bracket: { podium, leader } }: { bracket: Bracket }): VNode {
  const t = useStrings(showStrings);
  return (
    <div class="podium">
      <ol>
        {podium.map(({ name, author }, index) => (
          <li key={index} data-place={index + 1}>
            {index === 0 && <Icon shape={TROPHY} />}
            <BotName name={name} author={author} />
            <b role="img" aria-label={t.place(index + 1)}>{index + 1}</b>
          </li>
        ))}
      </ol>
      {podium[0].rank > 1 && <p>{t.upset(podium[0].name, leader.name)}</p>}
      <Confetti />
    </div>
  );
}
