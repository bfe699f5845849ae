import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { accept, type Parsed } from "../../../engine/diagnostic.ts";
import type { BattleLink } from "../../../engine/links/mod.ts";
import { downloadFile, fileOf } from "../../../platform/download.ts";
import { useGame } from "../../../platform/game_views.ts";
import { type Bilingual, formatNumber } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWNLOAD, SHARE } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { singleClick } from "../../../platform/ui/run_click.ts";
import type { Wording } from "../../../platform/wording.ts";
import { ProblemText } from "../../links/problem_text.tsx";
import { linkStrings } from "../../links/strings.ts";
import { makeClip } from "./make_clip.ts";

const en = {
  about: "The whole battle in ten seconds, as a GIF for a chat.",
  making: "Making the clip…",
  cancel: "Cancel",
  make: "Make the clip",
  preview: (title: string): string => `A clip of the battle: ${title}`,
  download: (kilobytes: number): string => `Download (${formatNumber(kilobytes, "en")} kB)`,
};

const ru: typeof en = {
  about: "Весь бой за десять секунд: гифка для чата.",
  making: "Делаем ролик…",
  cancel: "Отменить",
  make: "Сделать ролик",
  preview: (title) => `Ролик с боем: ${title}`,
  download: (kilobytes) => `Скачать (${formatNumber(kilobytes, "ru")} кБ)`,
};

const clipStrings: Bilingual<typeof en> = { en, ru };

const clipWording: Wording = {
  "clip.failed": {
    en: ({ reason }) => `The clip could not be made (${reason}). Try again, or send a link.`,
    ru: ({ reason }) => `Ролик не получился (${reason}). Попробуйте ещё раз или отправьте ссылку.`,
  },
};

/** Of the progress bar. Redrawing the page for every frame would slow the clip down. */
const STEPS = 20;

interface Clip {
  file: File;
  /** A `data:` address, which the site's policy allows for pictures. */
  url: string;
}

/** The part of Share that makes a battle's GIF. It starts at once, and stops when it is left. */
export function ClipOffer({ battle }: { battle: BattleLink }): VNode {
  const t = useStrings(clipStrings);
  const { lang } = useSite();
  const game = useGame(battle.scenario.game);
  const [isWorking, setWorking] = useState(true);
  const [progress, setProgress] = useState(0);
  const [clip, setClip] = useState<Parsed<Clip>>();
  const title = battle.names.join(" – ");

  async function make(signal: AbortSignal): Promise<void> {
    setClip(undefined);
    setProgress(0);
    const onProgress = (done: number): void => setProgress(Math.floor(done * STEPS) / STEPS);
    const gif = await makeClip({ battle, game, lang, signal, onProgress });
    const made = gif?.ok ? accept(await clipOf(gif.value, title || game.id)) : gif;
    if (signal.aborted) return;
    setClip(made);
    setWorking(false);
  }
  useEffect(() => {
    const job = new AbortController();
    if (isWorking) make(job.signal);
    return () => job.abort();
  }, [isWorking]);

  return (
    <>
      <p>{t.about}</p>
      {clip?.ok === false && (
        <Notice tone="danger">
          <ProblemText diagnostics={clip.diagnostics} wording={clipWording} />
        </Notice>
      )}
      {clip?.ok ? <Finished clip={clip.value} title={title} /> : (
        <>
          <label class="field clip-progress" data-working={isWorking}>
            <span>{t.making}</span>
            <progress value={progress} />
          </label>
          <button
            type="button"
            class={isWorking ? "button" : "button primary"}
            onClick={singleClick(() => setWorking(!isWorking))}
          >
            {isWorking ? t.cancel : t.make}
          </button>
        </>
      )}
    </>
  );
}

function Finished({ clip: { file, url }, title }: { clip: Clip; title: string }): VNode {
  const t = useStrings(clipStrings);
  const { sendTo } = useStrings(linkStrings);
  const canSend = "share" in navigator && navigator.canShare?.({ files: [file] });
  const send = (): void => {
    navigator.share({ files: [file] }).catch((failure: Error) => {
      // The second is a double tap, while the sheet is opening.
      if (!["AbortError", "InvalidStateError"].includes(failure.name)) downloadFile(file);
    });
  };
  return (
    <>
      <div class="clip-preview" role="status">
        <img src={url} alt={t.preview(title)} />
      </div>
      <div class="share-ways">
        {canSend && (
          <button type="button" class="button primary" onClick={send}>
            <Icon shape={SHARE} />
            {sendTo}
          </button>
        )}
        <button
          type="button"
          class={canSend ? "button" : "button primary"}
          onClick={singleClick(() => downloadFile(file))}
        >
          <Icon shape={DOWNLOAD} />
          {t.download(Math.ceil(file.size / 1000))}
        </button>
      </div>
    </>
  );
}

function clipOf(gif: Uint8Array<ArrayBuffer>, title: string): Promise<Clip> {
  const file = fileOf(`${[...title].slice(0, 60).join("")}.gif`, gif, "image/gif");
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ file, url: String(reader.result) });
    reader.readAsDataURL(file);
  });
}
