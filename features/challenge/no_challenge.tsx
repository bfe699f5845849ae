import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Parsed } from "../../engine/diagnostic.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { OpenLinkDialog } from "../links/open_link_dialog.tsx";
import { ProblemText } from "../links/problem_text.tsx";
import { linkStrings } from "../links/strings.ts";
import { challengeStrings } from "./strings.ts";

/** What the page offers when its address has a bad link, or none. */
export function NoChallenge({ link }: { link: Parsed<unknown> | null }): VNode {
  const site = useSite();
  const t = useStrings(challengeStrings);
  const { cannotOpen, openLink } = useStrings(linkStrings);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {link
        ? (
          <Notice tone="danger">
            <strong>{cannotOpen}</strong> <ProblemText diagnostics={link.diagnostics} />
          </Notice>
        )
        : <p>{t.noLink}</p>}
      <div class="row">
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          {openLink}
        </button>
        <a class="button" href={pageUrl(site, "/play")}>{t.toLevels}</a>
      </div>
      {isAsking && <OpenLinkDialog onClose={() => setAsking(false)} />}
    </>
  );
}
