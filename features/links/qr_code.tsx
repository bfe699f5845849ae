import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { linkStrings } from "./strings.ts";

/** The bytes that the largest code holds at the lowest level of error correction. */
const CAPACITY = 2953;

export function QrCode({ url }: { url: string }): VNode {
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
