// What the library keeps out of its list: the bin, and records that could not be read.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadText } from "../../../platform/download.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import type { QuarantinedRecord } from "../../../platform/store/entry.ts";
import { storageProblem } from "../../../platform/store/store.ts";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { quarantinedRecords } from "../backup/collect.ts";
import { emptyBin, everyProgram, setDeleted } from "../library.ts";
import { useShowMore } from "../long_list.tsx";
import { GameMark } from "./game_mark.tsx";
import { libraryPageStrings } from "./strings.ts";

export function Bin(): VNode | null {
  const t = useStrings(libraryPageStrings);
  const [isAsking, setAsking] = useState(false);
  const deleted = everyProgram.value.filter((program) => program.deleted);
  const [listed, more] = useShowMore(deleted);
  if (deleted.length === 0) return null;

  const close = (): void => setAsking(false);
  const empty = (): void => {
    close();
    emptyBin();
  };
  return (
    <details class="panel library-drawer">
      <summary>{t.bin(deleted.length)}</summary>
      <ul class="program-list">
        {listed.map(({ id, game, name }) => (
          <li key={id} class="program-row">
            <div>
              <GameMark game={game} />
              <strong translate={false}>{name}</strong>
            </div>
            <button type="button" class="button" onClick={() => setDeleted(id, false)}>
              {t.bringBack}
            </button>
          </li>
        ))}
      </ul>
      {more}
      <button
        type="button"
        class="button danger"
        disabled={storageProblem.value === "blocked"}
        onClick={() => setAsking(true)}
      >
        {t.emptyBin}
      </button>
      {isAsking && (
        <Dialog title={t.emptyBin} onClose={close}>
          <p>{t.emptyBinWarning(deleted.length)}</p>
          <div class="row">
            <button type="button" class="button danger" onClick={empty}>{t.emptyBin}</button>
            <button type="button" class="button" onClick={close}>{t.cancel}</button>
          </div>
        </Dialog>
      )}
    </details>
  );
}

/** Records that could not be read. The list is read again whenever `refreshOn` changes. */
export function Quarantine({ refreshOn }: { refreshOn: unknown }): VNode | null {
  const t = useStrings(libraryPageStrings);
  const [records, setRecords] = useState<QuarantinedRecord[]>([]);
  useEffect(() => void quarantinedRecords().then(setRecords), [refreshOn]);
  const [listed, more] = useShowMore(records);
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
        {listed.map(({ key }, index) => (
          <li key={index}>
            <code>{key}</code>
          </li>
        ))}
      </ul>
      {more}
      <button type="button" class="button" onClick={download}>{t.downloadSetAside}</button>
    </details>
  );
}
