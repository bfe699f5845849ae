import type { Plugin, ViteDevServer } from "vite";
import { appendToHead, BEFORE_PAINT } from "./head.ts";
import { searchFiles } from "./search_index.ts";
import { webManifests } from "./web_manifest.ts";

type Renderer = typeof import("./render.tsx");

/** Renders pages on request for `deno task dev`, without the CSP, which Vite's styles would break. */
export function renderOnRequest(basePath: string): Plugin {
  return {
    name: "render-on-request",
    configureServer: (server) => () => {
      server.middlewares.use((request, response, next) => {
        render(server, request.url!.split("?")[0], basePath).then(({ status, html }) => {
          response.writeHead(status, { "content-type": "text/html; charset=utf-8" }).end(html);
        }, next);
      });
    },
    hotUpdate({ file, server }): void {
      if (!file.endsWith(".css")) server.ws.send({ type: "full-reload" });
    },
  };
}

async function render(
  server: ViteDevServer,
  path: string,
  basePath: string,
): Promise<{ status: number; html: string }> {
  const webManifest = webManifests(basePath).get(path);
  if (webManifest) return { status: 200, html: webManifest };
  const { pages, renderPage } = await server.ssrLoadModule("/site/render.tsx") as Renderer;
  if (path.endsWith("/search.json")) {
    const rendered = pages.map((page) => ({ path: page.path, html: renderPage(page, basePath) }));
    return { status: 200, html: searchFiles(rendered).get(path) ?? "[]" };
  }
  const page = pages.find((page) => page.path === path);
  const html = renderPage(page ?? pages.find((page) => page.path === "/404")!, basePath);
  const scripts = ["@vite/client", BEFORE_PAINT, "client.ts"]
    .map((file) => `<script type="module" src="${basePath}/${file}"></script>`);
  return { status: page ? 200 : 404, html: appendToHead(html, scripts.join("")) };
}
