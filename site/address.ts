/** Where the built site will be served. */
export interface SiteAddress {
  /** Like `https://example.org`, if it is known. */
  origin?: string;
  /** Empty, or like `/poligon`. */
  basePath: string;
}

/** From `SITE_URL` and `BASE_PATH`. Either may give the sub-path, with or without slashes. */
export function siteAddress({ SITE_URL, BASE_PATH }: Record<string, string>): SiteAddress {
  const basePath = tidyPath(BASE_PATH ?? "");
  if (!SITE_URL) return { basePath };
  const url = URL.parse(SITE_URL);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`SITE_URL is "${SITE_URL}", but must be like https://example.org/poligon`);
  }
  const ownPath = tidyPath(url.pathname);
  if (ownPath && basePath && ownPath !== basePath) {
    throw new Error(`SITE_URL ends in ${ownPath}, but BASE_PATH is ${basePath}`);
  }
  return { origin: url.origin, basePath: ownPath || basePath };
}

function tidyPath(path: string): string {
  return path.split("/").filter(Boolean).map((segment) => `/${segment}`).join("");
}
