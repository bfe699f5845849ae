// Only `node:` APIs, because the packaged command serves the site under Node.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export interface RunningSite {
  /** The address of the root page, with its closing slash. */
  url: string;
  close(): Promise<void>;
}

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** Serves a built site on loopback, under the base path it was built for. Port 0 picks a free one. */
export async function serveSite(folder: string, port: number): Promise<RunningSite> {
  const basePath = await builtBasePath(folder);
  const server = createServer((request, response) => {
    respond(folder, basePath, request, response).catch(() => response.writeHead(500).end());
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function builtBasePath(folder: string): Promise<string> {
  const root = await readFile(join(folder, "index.html"), "utf8");
  return root.match(/data-base-path="([^"]*)"/)?.[1] ?? "";
}

async function respond(
  folder: string,
  basePath: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return response.writeHead(405, { allow: "GET, HEAD" }).end();
  }
  const pathname = request.url!.split("?")[0];
  const location = canonicalPath(pathname, basePath);
  if (location !== pathname) return response.writeHead(302, { location }).end();

  const name = pathname.startsWith(`${basePath}/`) && fileName(pathname.slice(basePath.length));
  const found = name && await readFile(join(folder, name)).catch(() => undefined);
  const body = found || await readFile(join(folder, "404.html"));
  const etag = `"${createHash("sha1").update(body).digest("base64url")}"`;
  const hashed = found && name.startsWith("/assets/");
  const headers = {
    "content-type": MEDIA_TYPES[found ? extname(name) : ".html"] ?? "application/octet-stream",
    "cache-control": hashed ? "public, max-age=31536000, immutable" : "no-cache",
    "x-content-type-options": "nosniff",
    etag,
  };
  if (found && request.headers["if-none-match"] === etag) {
    return response.writeHead(304, headers).end();
  }
  response.writeHead(found ? 200 : 404, { ...headers, "content-length": body.length }).end(body);
}

/** Only the root ends in a slash. */
function canonicalPath(pathname: string, basePath: string): string {
  const trimmed = pathname.replace(/^(\/\w[\w/-]*?)\/+$/, "$1");
  return trimmed === basePath || trimmed === "/" ? `${basePath}/` : trimmed;
}

/** Built files have plain names, so nothing needs decoding and no segment starts with a dot. */
function fileName(path: string): string | undefined {
  if (path === "/") return "/index.html";
  if (!/^(\/[\w-][\w.-]*)+$/.test(path)) return undefined;
  return extname(path) ? path : `${path}.html`;
}
