import type { Site } from "../../content/site.ts";
import type { LinkPayload } from "../../engine/links/mod.ts";

/** The link codec loads only now, which keeps it off every page of the manual. */
export async function openInWorkshop(site: Site, payload: LinkPayload): Promise<void> {
  const { linkUrl } = await import("../links/links.ts");
  location.assign(linkUrl(site, payload));
}
