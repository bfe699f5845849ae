import type { VNode } from "preact";
import { layoutStrings } from "../../content/strings/layout.ts";
import { useStrings } from "../site.tsx";

export function SiteFooter(): VNode {
  const t = useStrings(layoutStrings);
  return (
    <footer class="site-footer">
      <p>{t.credit}</p>
      <p>{t.privacy}</p>
    </footer>
  );
}
