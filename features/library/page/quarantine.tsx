import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadText } from "../../../platform/download.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import type { QuarantinedRecord } from "../../../platform/store/quarantine.ts";
import { quarantinedRecords } from "../backup/collect.ts";
import { libraryPageStrings } from "./strings.ts";

/** Records that could not be read. The list is read again whenever `refreshOn` changes. */
export function Quarantine({ refreshOn }: { refreshOn: unknown }): VNode | null {
  const t = useStrings(libraryPageStrings);
  const [records, setRecords] = useState<QuarantinedRecord[]>([]);
  useEffect(() => void quarantinedRecords().then(setRecords), [refreshOn]);
  if (records.length === 0) return null;

  const download = (): void => {
    const text = records.map(({ key, record }) => `${key}\n${record}\n`).join("\n");
    downloadText("poligon-set-aside.txt", text, "text/plain");
  };
  return (
    <details class="panel library-drawer">
      <summary>{t.setAside(records.length)}</summary>
      <p class="muted">{t.setAsideHint}</p>
      <ul>
        {records.map(({ key }, index) => (
          <li key={index}>
            <code>{key}</code>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={download}>{t.downloadSetAside}</button>
    </details>
  );
}
