// The library page's side column: backups, and the installed app.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { askToPersist } from "../../../platform/store/store.ts";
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

  const [isCollecting, setCollecting] = useState(false);
  function download(): void {
    if (isCollecting) return;
    setCollecting(true);
    downloadBackup().finally(() => setCollecting(false));
  }

  return (
    <section id="backup" class="panel stack">
      <h2>{t.backup}</h2>
      <p class="muted">{t.backupHint}</p>
      {isPersistent === true && <Notice tone="good">{t.persistent}</Notice>}
      {isPersistent === false && <Notice tone="warning">{t.notPersistent}</Notice>}
      <button type="button" class="button" aria-busy={isCollecting} onClick={download}>
        <Icon shape={DOWNLOAD} />
        {t.downloadBackup}
      </button>
      {isCollecting && <progress aria-label={t.collecting} />}
      <ChooseFiles label={t.restoreBackup} onChoose={onImport} />
    </section>
  );
}

export function AppPanel(): VNode {
  const t = useStrings(libraryPageStrings);
  const [offline, setOffline] = useState<keyof typeof t.offline | null>(null);
  useEffect(() => {
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    setOffline(!workers ? "unsupported" : workers.controller ? "ready" : "preparing");
    workers?.ready.then(() => setOffline("ready"));
  }, []);

  return (
    <section class="panel stack">
      <h2>{t.app}</h2>
      {offline && <Notice tone={offline === "ready" ? "good" : "info"}>{t.offline[offline]}
      </Notice>}
      {/* features/library/install.ts reveals it and gives it its action. */}
      <button type="button" class="button primary" data-install hidden>
        <Icon shape={DOWNLOAD} />
        {t.install}
      </button>
      <p class="muted library-install-hint">{t.installHint}</p>
    </section>
  );
}
