import type { VNode } from "preact";
import { autowarWording } from "../../content/diagnostics/autowar.ts";
import { contestWording } from "../../content/diagnostics/contest.ts";
import { pageUrl } from "../../content/site.ts";
import { contestPageStrings } from "../../content/strings/contest_pages.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import type { BattleGameId } from "../../engine/game_id.ts";
import type { NamedText } from "../../engine/program.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { linkUrl } from "../../services/links/links.ts";
import { ProblemText } from "../links/problem_text.tsx";
import { useSite, useStrings } from "../site.tsx";

interface ObjectionProps {
  game: BattleGameId;
  bot: NamedText;
  isDraft: boolean;
  objection: Diagnostic;
}

/** Why a bot cannot take part, and the way to mend it. */
export function Objection({ game, bot, isDraft, objection }: ObjectionProps): VNode {
  const site = useSite();
  const t = useStrings(contestPageStrings);
  const { span } = objection;
  const href = isDraft
    ? pageUrl(site, `/${game}`)
    : linkUrl(site, { kind: "program", game, ...bot });
  return (
    <p class="field-error">
      {span && `${t.line(positionAt(splitLines(bot.text), span.from).line)} `}
      <ObjectionText objection={objection} /> <a href={href}>{t.mend}</a>
    </p>
  );
}

export function ObjectionText({ objection }: { objection: Diagnostic }): VNode {
  return (
    <ProblemText diagnostics={[objection]} wording={{ ...autowarWording, ...contestWording }} />
  );
}
