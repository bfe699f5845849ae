// Only `node:` APIs, because the packaged command serves the site under Node.
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";

export interface RunningSite {
  /** The address of the root page, with its closing slash. */
  url: string;
  close(): Promise<void>;
}

const FOREVER = "public, max-age=31536000, immutable";

/** Built files have plain names. With `dev`, sirv would also send hidden files. */
const PLAIN_PATH = /^\/$|^(\/[\w-][\w.-]*)+$/;

/** Serves a built site on loopback, under the base path it was built for. Port 0 picks a free one. */
export async function serveSite(folder: string, port: number): Promise<RunningSite> {
  const basePath = await builtBasePath(folder);
  const server = createServer(requestListener(folder, basePath));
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

function requestListener(folder: string, basePath: string): RequestListener {
  // Files are compressed as they are sent, so the build holds no second copy of each.
  const compress = compression({ mimes: /text|json|xml/ });
  // With `dev` it looks at the disk on each request, so the site can be rebuilt while it is served.
  const sendFile = sirv(folder, { dev: true, etag: true, extensions: ["html"] });

  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return response.writeHead(405, { allow: "GET, HEAD" }).end();
    }
    const pathname = request.url!.split("?")[0];
    const location = canonicalPath(pathname, basePath);
    if (location !== pathname) return response.writeHead(302, { location }).end();

    const path = pathname.slice(basePath.length);
    response.setHeader("cache-control", path.startsWith("/assets/") ? FOREVER : "no-cache");
    // An embed in a sandboxed frame has no origin, so even our own scripts are foreign to it.
    if (path.startsWith("/assets/")) response.setHeader("access-control-allow-origin", "*");
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("vary", "accept-encoding");
    if (!pathname.startsWith(`${basePath}/`) || !PLAIN_PATH.test(path)) {
      return sendNotFound(folder, response);
    }
    request.url = path;
    // Nothing here is worth resuming, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    compress(request, response, () => {
      sendFile(request, response, () => sendNotFound(folder, response));
    });
  };
}

function sendNotFound(folder: string, response: ServerResponse): void {
  const headers = { "content-type": "text/html;charset=utf-8", "cache-control": "no-cache" };
  readFile(join(folder, "404.html")).then(
    (page) => response.writeHead(404, headers).end(page),
    () => response.writeHead(500, headers).end(),
  );
}

/** Only the root ends in a slash. */
function canonicalPath(pathname: string, basePath: string): string {
  const trimmed = pathname.replace(/^(\/\w[\w/-]*?)\/+$/, "$1");
  return trimmed === basePath || trimmed === "/" ? `${basePath}/` : trimmed;
}
