import type { VNode } from "preact";
import type { BattleGameId } from "../../engine/descriptors.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import type { NamedText } from "../../engine/program.ts";
import { positionAt, splitLines } from "../../engine/text/lines.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { linkUrl } from "../links/links.ts";
import { ProblemText } from "../links/problem_text.tsx";
import { contestWording } from "./diagnostics.ts";
import { contestPageStrings } from "./strings.ts";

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
  return <ProblemText diagnostics={[objection]} wording={contestWording} />;
}
