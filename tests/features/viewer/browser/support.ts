import { GifReader } from "omggif";
import { withServer } from "../../../support/server.ts";

/** Another site, whose one page holds this HTML. By name it is a different site from 127.0.0.1. */
export async function withOtherSite(html, use) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><title>A blog</title>${html}`;
  await withServer(
    () => new Response(page, { headers: { "content-type": "text/html", connection: "close" } }),
    (port) => use(`http://localhost:${port}/`),
  );
}

/** Each frame as a viewer shows it, with its time in milliseconds. */
export function decodeGif(bytes) {
  const gif = new GifReader(bytes);
  const { width, height } = gif;
  const pixels = new Uint8Array(width * height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    return { pixels: pixels.slice(), delay: 10 * gif.frameInfo(index).delay };
  });
  return { width, height, frames, loops: gif.loopCount() === 0 };
}
