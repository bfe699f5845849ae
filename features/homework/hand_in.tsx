import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Level, starsOf } from "../../engine/levels/level.ts";
import { CHAT_LIMIT, oversizeLinkError } from "../../engine/links/mod.ts";
import { downloadText } from "../../platform/download.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import type { LevelWords } from "../levels/words.ts";
import { AuthorField, ownAuthor, tidyAuthor } from "../links/author.tsx";
import { linkUrl } from "../links/links.ts";
import { ShareWays } from "../links/share_ways.tsx";
import { linkStrings } from "../links/strings.ts";
import { handInLink } from "./links.ts";
import { useMarks, useReport } from "./marks.ts";
import { Problem } from "./problem.tsx";
import { homeworkStrings } from "./strings.ts";

interface HandInDialogProps {
  level: Level;
  text: string;
  words: LevelWords;
  onClose(): void;
}

/** Says what mark the text will get, asks for a name, and gives the link. */
export function HandInDialog({ level, text, words, onClose }: HandInDialogProps): VNode {
  const t = useStrings(homeworkStrings);
  const { tooLong } = useStrings(linkStrings);
  const site = useSite();
  const report = useReport(level, words);
  const { marks, problems } = useMarks(level, [text]);
  const mark = marks.get(text);
  const author = tidyAuthor(ownAuthor().value ?? "");
  const link = useMemo(() => handInLink(level, text, author), [level, text, author]);
  const url = useMemo(() => linkUrl(site, link), [link]);
  const tooLarge = oversizeLinkError(link);
  const title = `${author} – ${level.title}`;
  // A program's own file would lose the name and the level, so this one holds the link.
  const download = (): void => downloadText(`${title}.txt`, `${url}\n`, "text/plain");

  return (
    <Dialog title={t.handIn} onClose={onClose}>
      {problems
        ? <Problem diagnostics={problems} />
        : (
          <Notice tone={!mark ? "info" : mark.passed ? "good" : "warning"}>
            {!mark
              ? t.checking
              : mark.passed
              ? t.willPass(mark.stars, starsOf(level).length)
              : `${t.willFail} ${report.reason(mark)}`}
          </Notice>
        )}
      <AuthorField />
      {!author ? <p>{t.needName}</p> : tooLarge ? <Problem diagnostics={[tooLarge]} /> : (
        <>
          <p>{t.aboutHandIn}</p>
          {url.length > CHAT_LIMIT && (
            <Notice tone="warning">{tooLong(CHAT_LIMIT)} {t.sendAnswerFile}</Notice>
          )}
          <ShareWays url={url} title={title} onDownload={download} />
        </>
      )}
    </Dialog>
  );
}
