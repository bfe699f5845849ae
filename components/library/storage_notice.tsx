import type { VNode } from "preact";
import { libraryStrings } from "../../content/strings/library.ts";
import { downloadBackup } from "../../services/library/backup/collect.ts";
import { storageProblem } from "../../services/store/store.ts";
import { useStrings } from "../site.tsx";
import { Icon } from "../ui/icon.tsx";
import { DOWNLOAD } from "../ui/icons.ts";
import { Notice } from "../ui/notice.tsx";

/** Shows only while storage is full, unavailable or blocked. `DraftBar` has one. */
export function StorageNotice(): VNode {
  const t = useStrings(libraryStrings);
  const problem = storageProblem.value;
  return (
    <div data-storage-notice hidden={!problem}>
      {problem === "blocked" && <Notice tone="warning">{t.storage.blocked}</Notice>}
      {problem && problem !== "blocked" && (
        <Notice tone="danger">
          <div class="row">
            <p>{t.storage[problem]}</p>
            <button type="button" class="button" onClick={downloadBackup}>
              <Icon shape={DOWNLOAD} />
              {t.downloadBackup}
            </button>
          </div>
        </Notice>
      )}
    </div>
  );
}
