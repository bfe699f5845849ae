// A built-in hill's stored results. It brings the whole catalog, so it is loaded on request.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { findHill, hillIn } from "../../content/hills/catalog.ts";
import { useSite } from "../../platform/site_context.tsx";
import { HillStandings } from "../contests/tournament/hill_standings.tsx";
import { VerifyButton } from "../contests/tournament/verify_button.tsx";
import { ShowButton } from "../viewer/show/show_button.tsx";

export function HillTable({ id }: { id: string }): VNode {
  const { lang } = useSite();
  const hill = useMemo(() => hillIn(findHill(id)!, lang), [id]);
  return (
    <>
      <HillStandings hill={hill} />
      <div class="row">
        <ShowButton hill={hill} />
        <VerifyButton hill={hill} />
      </div>
    </>
  );
}
