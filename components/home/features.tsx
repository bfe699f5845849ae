import type { VNode } from "preact";
import { pageUrl } from "../../content/site.ts";
import { homeStrings } from "../../content/strings/home.ts";
import { useSite, useStrings } from "../site.tsx";
import { Icon } from "../ui/icon.tsx";
import { LINK, REWIND, TROPHY } from "../ui/icons.ts";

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
