import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { storageProblem } from "../../../platform/store/store.ts";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { emptyBin, everyProgram, setDeleted } from "../library.ts";
import { GameMark } from "./game_mark.tsx";
import { libraryPageStrings } from "./strings.ts";

export function Bin(): VNode | null {
  const t = useStrings(libraryPageStrings);
  const [isAsking, setAsking] = useState(false);
  const deleted = everyProgram.value.filter((program) => program.deleted);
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
        {deleted.map(({ id, game, name }) => (
          <li key={id} class="program-row">
            <div>
              <GameMark game={game} />
              <strong>{name}</strong>
            </div>
            <button type="button" class="button" onClick={() => setDeleted(id, false)}>
              {t.bringBack}
            </button>
          </li>
        ))}
      </ul>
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
