import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { storageProblem } from "../../platform/store/store.ts";
import { Icon } from "../../platform/ui/icon.tsx";
import { DOWNLOAD } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { downloadBackup } from "./backup/collect.ts";
import { libraryStrings } from "./strings.ts";

/** Shows only while storage is full, unavailable or blocked. `DraftBar` has one. */
export function StorageNotice(): VNode {
  const t = useStrings(libraryStrings);
  const problem = storageProblem.value;
  return (
    <div data-storage-notice>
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
