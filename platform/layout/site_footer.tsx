import type { VNode } from "preact";
import { useStrings } from "../site_context.tsx";
import { layoutStrings } from "./strings.ts";

export function SiteFooter(): VNode {
  const t = useStrings(layoutStrings);
  return (
    <footer class="site-footer">
      <p>{t.credit}</p>
      <p>{t.privacy}</p>
    </footer>
  );
}
