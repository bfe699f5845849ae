// What the build and the service worker agree on about the built files.

/** Holds every page of its folder, by name. Together they compress better and are one request. */
export const PAGE_BUNDLE = "pages.json";

/** Some hosts add to HTML or minify it, so a page is known by this tag and not by its bytes. */
export const REVISION_TAG = /<meta name="revision" content="(\w+)">/;

export const REVISION_LENGTH = 16;

export function revisionTag(revision: string): string {
  return `<meta name="revision" content="${revision}">`;
}
