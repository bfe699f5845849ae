import type { FunctionComponent, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  type BattleLink,
  CHAT_LIMIT,
  type LinkPayload,
  oversizeLinkError,
  programsOf,
} from "../../engine/links/mod.ts";
import { downloadProgram, downloadText } from "../../platform/download.ts";
import { useGameWords } from "../../platform/game_views.ts";
import type { Bilingual } from "../../platform/language.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { AuthorLine, ownAuthor, tidyAuthor } from "./author.tsx";
import { shareUrl } from "./links.ts";
import { ProblemText } from "./problem_text.tsx";
import { FileButton, ShareWays } from "./share_ways.tsx";
import { linkStrings } from "./strings.ts";

export type Strip = (text: string) => string;

/** Something other than a link that a battle can be shared as. */
export interface BattleFormat {
  label: Bilingual<string>;
  View: FunctionComponent<{ battle: BattleLink }>;
}

interface ShareDialogProps {
  /** A program that has no author gets the player's name. */
  payloads: readonly LinkPayload[];
  /** The game's `Syntax.strip`, for a link that is too long. */
  strip?: Strip;
  formats?: readonly BattleFormat[];
  title?: string;
  onClose(): void;
}

export function ShareDialog(props: ShareDialogProps): VNode | null {
  const { payloads, strip, title, onClose } = props;
  const t = useStrings(linkStrings);
  // Only the stored name can tell whether to ask for one.
  const [isReady, setReady] = useState(false);
  useEffect(() => void ownAuthor().ready.then(() => setReady(true)), []);
  const { lang } = useSite();
  const wordsOf = useGameWords();
  const [chosen, setChosen] = useState(0);
  const battle = payloads.find((payload) => payload.kind === "battle");
  const tabs = [
    ...payloads.map((payload) => ({
      label: payload.kind === "battle" ? t.thisBattle : wordsOf(payload.game).thisProgram,
      content: <Offer offered={payload} strip={strip} />,
    })),
    ...(battle && props.formats || []).map(({ label, View }) => ({
      label: label[lang],
      content: <View battle={battle!} />,
    })),
  ];
  if (!isReady) return null;
  return (
    <Dialog title={title ?? t.share} onClose={onClose}>
      {tabs.length > 1 && (
        <Segmented<number>
          label={t.what}
          hideLabel
          options={tabs.map(({ label }, value) => ({ value, label }))}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {tabs[chosen].content}
    </Dialog>
  );
}

function Offer({ offered, strip }: { offered: LinkPayload; strip?: Strip }): VNode {
  const site = useSite();
  const t = useStrings(linkStrings);
  const wordsOf = useGameWords();
  const [wantsBare, setWantsBare] = useState(false);
  const isOwn = offered.kind === "program" && !offered.author;
  const author = isOwn ? tidyAuthor(ownAuthor().value ?? "") : "";
  const whole = useMemo(() => author ? { ...offered, author } : offered, [offered, author]);
  const wholeUrl = useMemo(() => shareUrl(site, whole), [whole]);
  const canShorten = strip !== undefined && wholeUrl.length > CHAT_LIMIT;
  const isBare = canShorten && wantsBare;
  const payload = useMemo(() => isBare ? stripped(whole, strip) : whole, [whole, isBare]);
  const url = useMemo(() => isBare ? shareUrl(site, payload) : wholeUrl, [payload]);
  const tooLarge = useMemo(() => oversizeLinkError(payload), [payload]);
  const title = programsOf(payload).map(({ name }) => name).join(" – ");
  // A battle's file holds its link, which the library and the command line both read.
  const download = (): void => {
    if (payload.kind === "program") downloadProgram(payload);
    else downloadText(`${title.slice(0, 80)}.txt`, `${url}\n`, "text/plain");
  };

  return (
    <>
      <p>
        {payload.kind === "battle"
          ? t.aboutBattle(payload.moment.tick)
          : wordsOf(payload.game).aboutLink(payload.name)}
      </p>
      {isOwn && <AuthorLine />}
      {offered.kind === "program" && offered.author && (
        <p>{t.othersProgram(tidyAuthor(offered.author))}</p>
      )}
      {tooLarge && (
        <Notice tone="danger">
          <ProblemText diagnostics={[tooLarge]} />
        </Notice>
      )}
      {!tooLarge && url.length > CHAT_LIMIT && (
        <Notice tone="warning">{t.tooLong(CHAT_LIMIT)} {t.sendFile}</Notice>
      )}
      {canShorten && (
        <label class="check">
          <input type="checkbox" checked={wantsBare} onChange={() => setWantsBare(!wantsBare)} />
          {t.withoutComments}
        </label>
      )}
      {!tooLarge && <ShareWays url={url} title={title} onDownload={download} />}
      {tooLarge && payload.kind === "program" && <FileButton onDownload={download} />}
    </>
  );
}

function stripped(payload: LinkPayload, strip: Strip): LinkPayload {
  if (payload.kind === "program") return { ...payload, text: strip(payload.text) };
  const programs = payload.scenario.programs.map((text) => strip(text));
  return { ...payload, scenario: { ...payload.scenario, programs } };
}
