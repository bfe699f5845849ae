import type { LinkPayload } from "../../engine/links/mod.ts";
import type { Site } from "../../platform/site.ts";

/** The link codec loads only now, which keeps it off every page of the manual. */
export async function openInWorkshop(site: Site, payload: LinkPayload): Promise<void> {
  const { linkUrl } = await import("./links.ts");
  location.assign(linkUrl(site, payload));
}
