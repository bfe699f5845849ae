import type { Manifest } from "vite";
import { picturedPageOf, PREVIEW_SIZE, previewFile } from "./pictures.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  // A level shows the manual's page in a frame.
  "frame-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

/**
 * A sandboxed frame has no origin. There a worker can start only from a `data:` address, and
 * WebKit takes `'self'` to mean nothing, so the site is named too where the build knows it.
 */
function embedPolicy(origin?: string): string {
  const policy = POLICY.replace("worker-src 'self'", "$& data:");
  return origin ? policy.replaceAll("'self'", `'self' ${origin}`) : policy;
}

/** Gives a prerendered page its security policy, its styles and the scripts of its islands. */
export function completeHead(
  html: string,
  manifest: Manifest,
  basePath: string,
  origin?: string,
): string {
  const url = (file: string): string => `${basePath}/${file}`;
  const entry = manifest["client.ts"];
  const everyPage = [...importedBy(["client.ts"], manifest)].map((key) => manifest[key]);
  const islands = [...html.matchAll(/data-island="\/([^"]+)"/g)].map(([, file]) => file);
  const roots = islands.length > 0 ? ["client.ts", "site/mount.ts", ...islands] : ["client.ts"];
  const preloads = [...importedBy(roots, manifest)].filter((key) => key !== "client.ts");
  // A font that comes late is not used at all, so that text never shifts.
  const fonts = everyPage.flatMap(({ assets = [] }) => assets).filter((file) =>
    file.endsWith(".woff2") && (!file.includes("cyrillic") || html.includes('<html lang="ru"'))
  );
  const tags = [
    ...fonts.map((file) => `<link rel="preload" as="font" crossorigin href="${url(file)}">`),
    ...everyPage.flatMap(({ css = [] }) => css).map((file) =>
      `<link rel="stylesheet" href="${url(file)}">`
    ),
    // It blocks the first paint so that a chosen theme never flashes.
    `<script type="module" blocking="render" src="${url(entry.file)}"></script>`,
    ...preloads.map((key) => `<link rel="modulepreload" href="${url(manifest[key].file)}">`),
  ];
  const rules = /<html [^>]*data-embed/.test(html) ? embedPolicy(origin) : POLICY;
  const policy = `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
  return appendToHead(html.replace("<title>", `${policy}<title>`), tags.join(""));
}

/** Gives a page the picture that chats show. They take only whole addresses, from `siteUrl`. */
export function addLinkPreview(html: string, siteUrl: string, path: string): string {
  const properties = {
    "og:url": siteUrl + path,
    "og:image": `${siteUrl}/${previewFile(picturedPageOf(path))}`,
    "og:image:width": PREVIEW_SIZE.width,
    "og:image:height": PREVIEW_SIZE.height,
  };
  const tags = Object.entries(properties)
    .map(([property, content]) => `<meta property="${property}" content="${content}">`);
  return appendToHead(
    html,
    `${tags.join("")}<meta name="twitter:card" content="summary_large_image">`,
  );
}

export function appendToHead(html: string, tags: string): string {
  return html.replace("</head>", `${tags}</head>`);
}

function importedBy(roots: string[], manifest: Manifest): Set<string> {
  const keys = new Set(roots);
  for (const key of keys) manifest[key].imports?.forEach((imported) => keys.add(imported));
  return keys;
}
