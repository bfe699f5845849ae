import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadLocaleData } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { storageProblem } from "../../../platform/store/store.ts";
import { ChooseFiles } from "../../../platform/ui/choose_files.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { COPY, LINK } from "../../../platform/ui/icons.ts";
import { PasteField } from "../../../platform/ui/paste_field.tsx";
import type { Wording } from "../../../platform/wording.ts";
import { OpenLinkDialog } from "../../links/open_link_dialog.tsx";
import { linkStrings } from "../../links/strings.ts";
import { type ImportReport, isOneToOpen } from "../importing.ts";
import { loadLibrary, savedPrograms } from "../library.ts";
import { StorageNotice } from "../storage_notice.tsx";
import { libraryStrings } from "../strings.ts";
import { Bin, Quarantine } from "./bin.tsx";
import { hillUrl, ImportOutcome, levelUrl } from "./import_outcome.tsx";
import { ImportProgress, ImportQueue } from "./import_progress.tsx";
import { ProgramList } from "./program_list.tsx";
import { AppPanel, BackupPanel } from "./side_panels.tsx";
import { libraryPageStrings } from "./strings.ts";
import {
  type Import,
  useDropAndPaste,
  useOpenedFiles,
  useSharedText,
} from "./use_drop_and_paste.ts";

/** `wording` has the words for what may be wrong with a level or a hill. */
export function LibraryPage({ wording }: { wording: Wording }): VNode {
  const t = useStrings(libraryPageStrings);
  const site = useSite();
  const { pasted } = useStrings(libraryStrings);
  const [isLoaded, setLoaded] = useState(false);
  const [report, setReport] = useState<ImportReport | null>(null);
  const [imports] = useState(() => new ImportQueue());
  const take: Import = async (sources) => {
    const report = await imports.run(sources, pasted);
    const isPasted = typeof sources[0] === "string";
    if (!isPasted || report.isStopped || !isOneToOpen(report)) return setReport(report);
    const { levels: [level], hills: [hill] } = report;
    location.assign(level ? levelUrl(site, level) : hillUrl(site, hill));
  };
  const isDropping = useDropAndPaste(take);
  useOpenedFiles(take);
  const isBlocked = storageProblem.value === "blocked";
  useEffect(() => {
    loadLocaleData(site.lang);
    loadLibrary().then(() => setLoaded(true));
  }, []);

  return (
    <div class="library-page">
      <div class="library-head">
        <div>
          <h1>{t.title}</h1>
          <p class="muted">{t.intro}</p>
        </div>
        <Toolbar onImport={take} />
      </div>
      <div class="stack">
        <StorageNotice />
        {report && <ImportOutcome wording={wording} report={report} onChange={setReport} />}
        {isLoaded && (!isBlocked || savedPrograms().length > 0) && <ProgramList />}
        <Bin />
        {isLoaded && !isBlocked && <Quarantine refreshOn={report} />}
      </div>
      <div class={isLoaded ? "stack" : "stack library-waiting"}>
        <BackupPanel onImport={take} />
        <AppPanel />
      </div>
      <ImportProgress queue={imports} />
      {isDropping && <p class="library-drop">{t.dropHere}</p>}
    </div>
  );
}

function Toolbar({ onImport }: { onImport: Import }): VNode {
  const t = useStrings(libraryPageStrings);
  const { openLink } = useStrings(linkStrings);
  const [dialog, setDialog] = useState<"paste" | "link" | null>(null);
  const [shared, setShared] = useState("");
  useSharedText((text) => {
    setShared(text);
    setDialog("paste");
  });
  const close = (): void => {
    setDialog(null);
    setShared("");
  };
  const add = (text: string): void => {
    close();
    onImport([text]);
  };
  return (
    <div class="row library-toolbar">
      <ChooseFiles label={t.importFiles} multiple onChoose={onImport} />
      <button type="button" class="button" onClick={() => setDialog("paste")}>
        <Icon shape={COPY} />
        {t.paste}
      </button>
      <button type="button" class="button" onClick={() => setDialog("link")}>
        <Icon shape={LINK} />
        {openLink}
      </button>
      {dialog === "link" && <OpenLinkDialog onClose={close} />}
      {dialog === "paste" && (
        <Dialog title={t.paste} onClose={close}>
          <PasteField label={t.pasteLabel} action={t.add} initial={shared} onSubmit={add} />
        </Dialog>
      )}
    </div>
  );
}
