import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { askToPersist } from "../../../platform/store/persistence.ts";
import { ChooseFiles } from "../../../platform/ui/choose_files.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWNLOAD } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { downloadBackup } from "../backup/collect.ts";
import { savedPrograms } from "../library.ts";
import { libraryStrings } from "../strings.ts";
import { libraryPageStrings } from "./strings.ts";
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
