import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { COPY, DOWNLOAD, SHARE } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { toast } from "../../platform/ui/toast.ts";
import { linkStrings } from "./strings.ts";

const QR =
  "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.1M14 20h.1M18.5 20H20v-1.5";

interface ShareWaysProps {
  url: string;
  /** For the system's share sheet. */
  title: string;
  onDownload(): void;
}

/** A link, and every way to send it. */
export function ShareWays({ url, title, onDownload }: ShareWaysProps): VNode {
  const t = useStrings(linkStrings);
  const field = useRef<HTMLInputElement>(null);
  const [showsQr, setShowsQr] = useState(false);

  const copy = (): Promise<void> => copyField(field.current!, t);

  function send(): void {
    navigator.share({ title, url }).catch((failure: Error) => {
      if (failure.name !== "AbortError") copy();
    });
  }

  return (
    <>
      <label class="field">
        <span>{t.link}</span>
        <input ref={field} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="muted">{t.length(url.length)}</p>
      <div class="share-ways">
        <button type="button" class="button primary" onClick={copy}>
          <Icon shape={COPY} />
          {t.copy}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={send}>
            <Icon shape={SHARE} />
            {t.sendTo}
          </button>
        )}
        <button
          type="button"
          class="button"
          aria-pressed={showsQr}
          onClick={() => setShowsQr(!showsQr)}
        >
          <Icon shape={QR} />
          {t.qrCode}
        </button>
        <FileButton onDownload={onDownload} />
      </div>
      {showsQr && <QrCode url={url} />}
    </>
  );
}

/** Where the browser refuses, the field is selected, to be copied by hand. */
export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement,
  words: { copied: string; copyYourself: string },
): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    toast(words.copied);
  } catch {
    field.focus();
    toast(words.copyYourself);
  }
}

export function FileButton({ onDownload }: Pick<ShareWaysProps, "onDownload">): VNode {
  return (
    <button type="button" class="button" onClick={onDownload}>
      <Icon shape={DOWNLOAD} />
      {useStrings(linkStrings).asFile}
    </button>
  );
}

/** The bytes that the largest code holds at the lowest level of error correction. */
const CAPACITY = 2953;

function QrCode({ url }: { url: string }): VNode {
  const t = useStrings(linkStrings);
  return url.length > CAPACITY
    ? <Notice tone="warning">{t.qrTooLong}</Notice>
    : <Modules url={url} label={t.qrCode} />;
}

function Modules({ url, label }: { url: string; label: string }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const [rows, setRows] = useState<boolean[][]>([[]]);
  useEffect(() => {
    import("uqr").then(({ encode }) => setRows(encode(url, { ecc: "L", border: 4 }).data));
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [url]);

  const squares = rows.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  // WebKit does not scroll to an <svg>, so it has an element around it.
  return (
    <div ref={ref} class="qr-code">
      <svg role="img" aria-label={label} viewBox={`0 0 ${rows.length} ${rows.length}`}>
        <path d={squares.join("")} />
      </svg>
    </div>
  );
}
