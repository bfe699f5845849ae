import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { libraryPageStrings } from "../../../content/strings/library_page.ts";
import { emptyBin, everyProgram, setDeleted } from "../../../services/library/library.ts";
import { storageProblem } from "../../../services/store/store.ts";
import { useStrings } from "../../site.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { GameMark } from "./game_mark.tsx";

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
