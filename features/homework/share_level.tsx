import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import {
  decodeLevelLink,
  LEVEL_FILE_ENDING,
  levelChecksum,
  printLevelFile,
} from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import { CHAT_LIMIT } from "../../engine/links/mod.ts";
import { downloadText } from "../../platform/download.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { PLAY } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { ShareWays } from "../links/share_ways.tsx";
import { linkStrings } from "../links/strings.ts";
import { sharedLevels } from "./kept_levels.ts";
import { levelUrl } from "./links.ts";
import { Problem } from "./problem.tsx";
import { homeworkStrings } from "./strings.ts";

/** Every way to hand a level out. `children` are more buttons, beside "Try it". */
export function ShareLevel(
  { level, children }: { level: Level; children?: ComponentChildren },
): VNode {
  const t = useStrings(homeworkStrings);
  const { tooLong } = useStrings(linkStrings);
  const site = useSite();
  const checksum = levelChecksum(level);
  const url = useMemo(() => levelUrl(site, level), [checksum]);
  const received = useMemo(() => decodeLevelLink(url), [url]);
  useEffect(() => void sharedLevels().keep(level), [checksum]);
  if (!received.ok) return <Problem diagnostics={received.diagnostics} />;

  const download = (): void =>
    downloadText((level.title || level.game) + LEVEL_FILE_ENDING, printLevelFile(level));
  return (
    <>
      <p>{t.aboutLevelLink}</p>
      {url.length > CHAT_LIMIT && (
        <Notice tone="warning">{tooLong(CHAT_LIMIT)} {t.sendLevelFile}</Notice>
      )}
      <ShareWays url={url} title={level.title} onDownload={download} />
      <div
        class="homework-buttons"
        // The second click of a double one on "Hand out" lands here.
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        <a class="button" href={url}>
          <Icon shape={PLAY} />
          {t.tryIt}
        </a>
        {children}
      </div>
    </>
  );
}
