// Every release shares one cache. A file's key holds its hash, so an update downloads only what
// changed, and the files of an old release stay beside the new until its last tab has closed.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import type { PageMessage } from "../../platform/offline/message.ts";
import { Installation } from "./install.ts";

// The parts of a service worker's scope that we use. TypeScript's own cannot load beside the DOM's.
interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
  message: ExtendableEvent & { data: unknown };
}

interface ServiceWorkerScope {
  /** Filled in by the build. */
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
}

declare const self: ServiceWorkerScope;

const manifest = self.__WB_MANIFEST;
const root = self.registration.scope;
const cacheName = `poligon:${new URL(root).pathname}:precache`;
const precache = controllerOf(manifest);

self.addEventListener("install", (event) => event.waitUntil(install(event)));

// The very first page needs its lazy chunks offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(root)) event.respondWith(respond(event.request));
});

self.addEventListener("message", (event) => {
  const message = event.data as PageMessage;
  if (message.type === "take-over") self.skipWaiting();
  if (message.type === "page-opened") event.waitUntil(dropOldFiles(event, message.script));
});

async function install(event: ExtendableEvent): Promise<void> {
  const download = (entry: PrecacheEntry): Promise<unknown> => controllerOf([entry]).install(event);
  const cache = await caches.open(cacheName);
  await new Installation(manifest, cache, precache, download).run(new URL(root).pathname);
}

function controllerOf(entries: PrecacheEntry[]): PrecacheController {
  const controller = new PrecacheController({
    cacheName,
    plugins: [{ fetchDidSucceed: ({ request, response }) => checkPage(request, response) }],
  });
  controller.addToCacheList(entries);
  return controller;
}

/** Fails the installation on a page of another release. The browser checks every other file. */
async function checkPage(request: Request, response: Response): Promise<Response> {
  const entry = manifest.find(({ url }) => new URL(url, root).href === request.url)!;
  if (entry.integrity || (await response.clone().text()).includes(entry.revision!)) return response;
  throw new Error(`${request.url} is not of this release`);
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.split(/[?#]/, 1)[0];
  const page = url === root ? `${root}index.html` : `${url.replace(/\/+$/, "")}.html`;
  const cached = await precache.matchPrecache(url) ?? await precache.matchPrecache(page) ??
    await caches.match(url, { cacheName });
  if (cached) return cached;
  try {
    return await fetch(request);
  } catch {
    const notFound = request.mode === "navigate" && await precache.matchPrecache(`${root}404.html`);
    if (!notFound) return Response.error();
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

/** Safe only when the one open tab is this release's, and no later release is on its way. */
async function dropOldFiles(event: ExtendableEvent, script: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(root)).length === 1;
  const { installing, waiting } = self.registration;
  if (isAlone && precache.getCacheKeyForURL(script) && !installing && !waiting) {
    await precache.activate(event);
  }
}
