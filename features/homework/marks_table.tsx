// The marks of a whole class, as they come, with what was left out.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Chat,
  chooseEntries,
  type Entry,
  type Mark,
  printGradebookCsv,
  type Skipped,
} from "../../engine/levels/gradebook.ts";
import { starsOf } from "../../engine/levels/level.ts";
import { downloadText } from "../../platform/download.ts";
import { useGame } from "../../platform/game_views.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { tabStorage } from "../../platform/store/web_storage.ts";
import { Icon } from "../../platform/ui/icon.tsx";
import { DOWNLOAD, PLAY, STOP } from "../../platform/ui/icons.ts";
import { singleClick } from "../../platform/ui/run_click.ts";
import { StarMark } from "../levels/stars.tsx";
import type { LevelWords } from "../levels/words.ts";
import { linkUrl } from "../links/links.ts";
import type { SetLevel } from "./campaign_levels.ts";
import { replayLink } from "./links.ts";
import { useMarks, useReport } from "./marks.ts";
import { Problem, Reason } from "./problem.tsx";
import { type Report, reportStrings, samplesOf } from "./report.ts";
import { homeworkStrings } from "./strings.ts";

interface MarksTableProps {
  set: SetLevel;
  chat: Chat;
  words: LevelWords;
  anyLevel: boolean;
  onAnyLevel(anyLevel: boolean): void;
}

export function MarksTable({ set, chat, words, anyLevel, onAnyLevel }: MarksTableProps): VNode {
  const t = useStrings(homeworkStrings);
  const columns = useStrings(reportStrings);
  const { lang } = useSite();
  const { level, checksums } = set;
  const game = useGame(level.game);
  const report = useReport(level, words);
  const { entries, skipped, refusal } = useMemo(() => {
    const rules = { checksums: anyLevel ? null : checksums, samples: samplesOf(game) };
    const chosen = chooseEntries(level, chat.answers, rules);
    if (!chosen.ok) return { entries: [], skipped: [], refusal: chosen.diagnostics };
    const { compare } = new Intl.Collator(lang, { numeric: true });
    chosen.value.entries.sort((a, b) =>
      Number(a.author === null) - Number(b.author === null) || compare(report.who(a), report.who(b))
    );
    return { ...chosen.value, refusal: null };
  }, [set, chat, anyLevel]);

  const [isPaused, setPaused] = useState(false);
  useEffect(() => setPaused(false), [entries]);
  const texts = useMemo(() => entries.map(({ text }) => text), [entries]);
  const { marks, problems } = useMarks(level, texts, { isPaused, keptAs: "homework/marks" });
  const rows = entries.flatMap((entry) => {
    const mark = marks.get(entry.text);
    return mark ? [{ ...entry, ...mark }] : [];
  });
  const isDone = rows.length === entries.length;
  const download = (): void =>
    downloadText(
      `${level.title || level.game}.csv`,
      printGradebookCsv(rows, (row) => report.reason(row)),
      "text/csv",
    );
  const root = useRef<HTMLElement>(null);
  useEffect(() => keepPlace(root.current!), []);
  const leftOut = [...chat.damaged, ...skipped];

  return (
    <section ref={root} class="panel stack" aria-label={t.marks}>
      <div class="homework-summary">
        <h2 aria-live="polite">
          {isDone
            ? columns.total(rows.filter(({ passed }) => passed).length, rows.length)
            : t.markedSoFar(rows.length, entries.length)}
        </h2>
        {isDone
          ? (
            <button
              type="button"
              class="button"
              disabled={!rows.length}
              onClick={singleClick(download)}
            >
              <Icon shape={DOWNLOAD} />
              CSV
            </button>
          )
          : !problems && (
            <button
              type="button"
              class="button"
              onClick={singleClick(() => setPaused(!isPaused))}
            >
              <Icon shape={isPaused ? PLAY : STOP} />
              {isPaused ? t.goOn : t.cancel}
            </button>
          )}
      </div>
      {!isDone && <progress aria-label={t.marks} value={rows.length / entries.length} />}
      <Problem diagnostics={refusal ?? problems} />
      <LeftOut skipped={leftOut} />
      {(anyLevel || skipped.some(({ reason }) => reason.code === "homework.other-level")) && (
        <label class="check">
          <input type="checkbox" checked={anyLevel} onChange={() => onAnyLevel(!anyLevel)} />
          {t.anyLevel}
        </label>
      )}
      {entries.length > 0 && (
        <table class="homework-marks">
          <thead>
            <tr>
              <th scope="col">{columns.author}</th>
              <th scope="col">{columns.passed}</th>
              <th scope="col">{columns.stars}</th>
              <th scope="col">{columns.size}</th>
              <th scope="col">
                <span class="visually-hidden">{t.replay}</span>
              </th>
            </tr>
          </thead>
          {entries.map((entry, index) => (
            <MarkRows key={index} {...{ entry, entries, report }} mark={marks.get(entry.text)} />
          ))}
        </table>
      )}
    </section>
  );
}

const SCROLL = "homework/scroll";

/**
 * The table comes after the browser has tried to restore the scroll, so that is done here. A new
 * table is brought into view, since on a phone it is below the chat.
 */
function keepPlace(table: HTMLElement): () => void {
  const left = tabStorage.get(SCROLL);
  tabStorage.remove(SCROLL);
  if (left !== undefined) scrollTo(0, Number(left));
  else if (table.getBoundingClientRect().top > innerHeight / 2) table.scrollIntoView();
  const save = (): void => void tabStorage.set(SCROLL, String(scrollY));
  addEventListener("pagehide", save);
  return () => removeEventListener("pagehide", save);
}

interface MarkRowsProps {
  entry: Entry;
  entries: readonly Entry[];
  /** Undefined until its turn. */
  mark: Mark | undefined;
  report: Report;
}

function MarkRows({ entry, entries, mark, report }: MarkRowsProps): VNode {
  const t = useStrings(homeworkStrings);
  const columns = useStrings(reportStrings);
  const site = useSite();
  const { level } = report;
  const who = report.who(entry);
  const trial = mark?.faults.find((fault) => fault.kind === "trial")?.trial ?? 0;
  const replay = useMemo(
    () => mark && linkUrl(site, replayLink(level, trial, { name: who, text: entry.text })),
    [level, entry, mark],
  );
  const stars = starsOf(level);
  const reason = mark && report.reason(mark);
  const remarks = report.remarks(entry, entries);
  return (
    <tbody>
      <tr>
        <th scope="row" translate={false}>
          <bdi>{who}</bdi>
        </th>
        <td>
          {!mark ? "…" : (
            <span class="badge" data-tone={mark.passed ? "good" : "danger"}>
              {mark.passed ? columns.yes : columns.no}
            </span>
          )}
        </td>
        <td>
          {mark && (
            <span
              class="homework-stars"
              role="img"
              aria-label={t.starCount(mark.stars, stars.length)}
            >
              {stars.map((star, index) => <StarMark key={star} earned={index < mark.stars} />)}
            </span>
          )}
        </td>
        <td>{mark && (mark.size ?? "–")}</td>
        <td>
          {replay && (
            <a
              class="icon-button"
              href={replay}
              aria-label={`${t.replay}: ${who}`}
              title={t.replay}
            >
              <Icon shape={PLAY} />
            </a>
          )}
        </td>
      </tr>
      {(reason || remarks.length > 0) && (
        <tr class="homework-notes">
          <td colSpan={5}>
            {reason && <p>{reason}</p>}
            {remarks.length > 0 && (
              <p data-tone={entry.twins ? "warning" : undefined}>{remarks.join(" ")}</p>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** With more than this many, the list starts folded. */
const FEW = 3;

export function LeftOut({ skipped }: { skipped: readonly Skipped[] }): VNode | null {
  const t = useStrings(homeworkStrings);
  if (skipped.length === 0) return null;
  return (
    <details class="homework-left-out" data-tone="warning" open={skipped.length <= FEW}>
      <summary>{t.leftOut(skipped.length)}</summary>
      <ul>
        {skipped.map(({ from, reason }, index) => (
          <li key={index}>
            {from && <bdi translate={false}>{from.slice(0, 160)}</bdi>}{" "}
            <Reason diagnostics={[reason]} />
          </li>
        ))}
      </ul>
    </details>
  );
}
