import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { encodeHillLink, hillLinkPath } from "../../../engine/contest/tournament/files.ts";
import type { Hill } from "../../../engine/contest/tournament/tournament.ts";
import { GAME_IDS, type GameId } from "../../../engine/descriptors.ts";
import { encodeLevelLink, levelLinkPath } from "../../../engine/levels/format.ts";
import type { Level } from "../../../engine/levels/level.ts";
import type { NamedText } from "../../../engine/program.ts";
import { useGameWords } from "../../../platform/game_views.ts";
import { pageUrl, type Site } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { IconButton } from "../../../platform/ui/icon.tsx";
import { CLOSE } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import type { Wording } from "../../../platform/wording.ts";
import { linkUrl } from "../../links/links.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import type { ImportReport } from "../importing.ts";
import { createProgram } from "../library.ts";
import { useShowMore } from "../long_list.tsx";
import { tidyName } from "../names.ts";
import { libraryPageStrings } from "./strings.ts";

interface ImportOutcomeProps {
  report: ImportReport;
  wording: Wording;
  onChange(report: ImportReport | null): void;
}

export function levelUrl(site: Site, level: Level): string {
  return pageUrl(site, `${levelLinkPath(level)}#${encodeLevelLink(level)}`);
}

export function hillUrl(site: Site, hill: Hill): string {
  return pageUrl(site, `${hillLinkPath(hill.plan.conditions.game)}#${encodeHillLink(hill)}`);
}

/** What an import added, what it refused and why, and what it needs to ask. */
export function ImportOutcome({ report, wording, onChange }: ImportOutcomeProps): VNode {
  const site = useSite();
  const wordsOf = useGameWords();
  const t = useStrings(libraryPageStrings);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => void ref.current?.scrollIntoView({ block: "nearest" }), [report]);

  const [battles, moreBattles] = useShowMore(report.battles);
  const [levels, moreLevels] = useShowMore(report.levels);
  const [problems, moreProblems] = useShowMore(report.problems);
  const [unsorted, moreUnsorted] = useShowMore(report.unsorted);

  const news = [
    report.backups > 0 && t.backupRestored,
    report.added > 0 && t.added(report.added),
    report.known > 0 && t.known(report.known),
  ].filter(Boolean).join(" ");

  function sort(program: NamedText, game: GameId): void {
    createProgram({ ...program, game });
    const left = report.unsorted.filter((other) => other !== program);
    onChange({ ...report, added: report.added + 1, unsorted: left });
  }

  return (
    <div ref={ref} class="import-outcome">
      <div class="stack">
        {report.isStopped && <Notice tone="warning">{t.stopped}</Notice>}
        {news && (
          <Notice tone="good">
            <p>{news}</p>
            {battles.map((battle, index) => (
              <p key={index}>
                <a href={linkUrl(site, battle)}>{t.watchBattle(battle.names.join(" – "))}</a>
              </p>
            ))}
            {moreBattles}
          </Notice>
        )}
        {levels.map((level, index) => (
          <Notice key={index}>
            <p>{t.isLevel(level.title)}</p>
            <div class="row">
              <a class="button primary" href={levelUrl(site, level)}>{t.openLevel}</a>
            </div>
          </Notice>
        ))}
        {moreLevels}
        {report.hills.map((hill, index) => (
          <Notice key={index}>
            <p>{t.isHill(tidyName(hill.plan.name ?? ""))}</p>
            <div class="row">
              <a class="button primary" href={hillUrl(site, hill)}>{t.openHill}</a>
            </div>
          </Notice>
        ))}
        {report.problems.length > 0 && (
          <Notice tone="danger">
            {problems.map(({ source, diagnostic }, index) => (
              <p key={index}>
                <strong>{source}:</strong>{" "}
                <ProblemText diagnostics={[diagnostic]} wording={wording} />
              </p>
            ))}
            {moreProblems}
          </Notice>
        )}
        {unsorted.map((program, index) => (
          <Notice key={index} tone="warning">
            <p>{t.whichGame(program.name)}</p>
            <div class="row">
              {GAME_IDS.map((game) => (
                <button
                  key={game}
                  type="button"
                  class="button"
                  onClick={() => sort(program, game)}
                >
                  {wordsOf(game).shortName}
                </button>
              ))}
            </div>
          </Notice>
        ))}
        {moreUnsorted}
      </div>
      <IconButton shape={CLOSE} label={t.dismiss} onClick={() => onChange(null)} />
    </div>
  );
}
