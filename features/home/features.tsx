import type { VNode } from "preact";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { LINK, REWIND, TROPHY } from "../../platform/ui/icons.ts";
import { homeStrings } from "./strings.ts";

/** By the slug of the guide's page about each. */
const SHAPES = { debugging: REWIND, contests: TROPHY, sharing: LINK };

export function Features(): VNode {
  const site = useSite();
  const t = useStrings(homeStrings);
  return (
    <ul class="home-features" aria-label={t.more}>
      {Object.entries(t.features).map(([slug, { title, text }]) => (
        <li key={slug}>
          <a href={pageUrl(site, `/manual/guide/${slug}`)}>
            <Icon shape={SHAPES[slug as keyof typeof SHAPES]} />
            <strong>{title}</strong>
            <span class="muted">{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
