import type { VNode } from "preact";
import type { SeaBattleMove } from "../../engine/mk61/sea_battle/game.ts";
import { keysOf, readAnswer } from "../../engine/mk61/sea_battle/protocol.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { describeShots } from "./battle_status.tsx";
import { KeyTape } from "./key_tape.tsx";
import { seaBattleStrings } from "./strings.ts";

/** Every exchange, the latest first: the keys, the display, and what they mean. */
export function MoveLog({ moves }: { moves: SeaBattleMove[] }): VNode {
  const t = useStrings(seaBattleStrings);
  if (moves.length === 0) return <p class="muted">{t.noMoves}</p>;
  return (
    <ol class="sea-log" reversed tabIndex={0} aria-label={t.tabs.log}>
      {moves.map((move, index) => <LoggedMove key={index} move={move} />).reverse()}
    </ol>
  );
}

function LoggedMove({ move }: { move: SeaBattleMove }): VNode {
  const t = useStrings(seaBattleStrings);
  const { entry, display } = move;
  const answer = readAnswer(display ?? "");
  const asked = entry.kind === "start"
    ? t.entries.start(entry.ships)
    : entry.kind === "admit" && t.entries.admit;
  const answered = answer.kind === "shot"
    ? ""
    : answer.kind === "hit"
    ? t.answers.hit(answer.left)
    : t.answers[answer.kind];
  return (
    <li>
      <KeyTape keys={keysOf(entry)} />
      <samp>{display?.trim() ?? "…"}</samp>
      <span>{[asked, describeShots(t, [move]), answered].filter(Boolean).join(" ")}</span>
    </li>
  );
}
