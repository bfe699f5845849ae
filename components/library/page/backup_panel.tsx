import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { libraryStrings } from "../../../content/strings/library.ts";
import { libraryPageStrings } from "../../../content/strings/library_page.ts";
import { downloadBackup } from "../../../services/library/backup/collect.ts";
import { savedPrograms } from "../../../services/library/library.ts";
import { askToPersist } from "../../../services/store/persistence.ts";
import { useStrings } from "../../site.tsx";
import { Icon } from "../../ui/icon.tsx";
import { DOWNLOAD } from "../../ui/icons.ts";
import { Notice } from "../../ui/notice.tsx";
import { ChooseFiles } from "../choose_files.tsx";
import type { Import } from "./use_drop_and_paste.ts";

export function BackupPanel({ onImport }: { onImport: Import }): VNode {
  const t = { ...useStrings(libraryStrings), ...useStrings(libraryPageStrings) };
  const [isPersistent, setPersistent] = useState<boolean | null>(null);
  // Firefox puts the question to the user, so it waits until there is something to keep.
  const hasPrograms = savedPrograms().length > 0;
  useEffect(() => {
    if (hasPrograms) askToPersist().then(setPersistent);
  }, [hasPrograms]);

  return (
    <section id="backup" class="panel stack">
      <h2>{t.backup}</h2>
      <p class="muted">{t.backupHint}</p>
      {isPersistent === true && <Notice tone="good">{t.persistent}</Notice>}
      {isPersistent === false && <Notice tone="warning">{t.notPersistent}</Notice>}
      <button type="button" class="button" onClick={downloadBackup}>
        <Icon shape={DOWNLOAD} />
        {t.downloadBackup}
      </button>
      <ChooseFiles label={t.restoreBackup} onChoose={onImport} />
    </section>
  );
}
