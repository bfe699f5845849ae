// A hill as a link, a file and a spreadsheet.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  encodeHillLink,
  fitsInLink,
  hillLinkPath,
  printTournamentCsv,
  tournamentFileParts,
} from "../../../engine/contest/tournament/files.ts";
import { CHAT_LIMIT } from "../../../engine/links/mod.ts";
import { downloadParts, downloadText } from "../../../platform/download.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { inSlices } from "../../../platform/slices.ts";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWNLOAD, SHARE } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { tidyName } from "../../library/names.ts";
import { addressOf } from "../../links/links.ts";
import { FileButton, ShareWays } from "../../links/share_ways.tsx";
import { linkStrings } from "../../links/strings.ts";
import { tournamentStrings } from "./strings.ts";
import type { Table } from "./table.ts";

export function HillExports({ table }: { table: Table }): VNode {
  const t = useStrings(tournamentStrings);
  const { share } = useStrings(linkStrings);
  const [isSharing, setSharing] = useState(false);
  const { hill: { plan, matches }, report } = table;
  const stem = tidyName(plan.name ?? "") || `${plan.conditions.game}-tournament`;

  async function download(): Promise<void> {
    const parts = await inSlices(tournamentFileParts(plan, report, matches));
    await downloadParts(`${stem}.json`, parts);
  }

  return (
    <>
      <button type="button" class="button" onClick={() => setSharing(true)}>
        <Icon shape={SHARE} />
        {share}
      </button>
      <button type="button" class="button" onClick={download}>
        <Icon shape={DOWNLOAD} />
        {t.exportJson}
      </button>
      <button
        type="button"
        class="button"
        onClick={() => downloadText(`${stem}.csv`, printTournamentCsv(report))}
      >
        <Icon shape={DOWNLOAD} />
        {t.exportCsv}
      </button>
      {isSharing && (
        <Dialog title={share} onClose={() => setSharing(false)}>
          <Offer hill={table.hill} title={stem} onDownload={download} />
        </Dialog>
      )}
    </>
  );
}

interface OfferProps extends Pick<Table, "hill"> {
  title: string;
  onDownload(): void;
}

function Offer({ hill, title, onDownload }: OfferProps): VNode {
  const site = useSite();
  const t = useStrings(tournamentStrings);
  const { tooLong } = useStrings(linkStrings);
  const path = hillLinkPath(hill.plan.conditions.game);
  const url = useMemo(() => fitsInLink(hill) && addressOf(site, path, encodeHillLink(hill)), [
    hill,
  ]);
  return (
    <>
      <p>{t.aboutSharing}</p>
      {(!url || url.length > CHAT_LIMIT) && (
        <Notice tone="warning">{url ? tooLong(CHAT_LIMIT) : t.noLink} {t.sendFile}</Notice>
      )}
      {url
        ? <ShareWays url={url} title={title} onDownload={onDownload} />
        : <FileButton onDownload={onDownload} />}
    </>
  );
}
