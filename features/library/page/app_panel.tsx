import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DOWNLOAD } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { libraryPageStrings } from "./strings.ts";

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
