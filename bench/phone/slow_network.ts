// A proxy, because the browser's own throttling leaves out what workers download.
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = 1.6e6 / 8 / 1000;
const PACKET_BYTES = 1460;

export interface SlowNetwork {
  /** The same site, by the slow way. */
  url: string;
  bytesReceived(): number;
  close(): void;
}

/** All connections share one line, and take turns on it a packet at a time. */
export async function slowNetworkTo(siteUrl: string): Promise<SlowNetwork> {
  const site = new URL(siteUrl);
  const waiting = new Map<Socket, Uint8Array[]>();
  let received = 0;
  let lineFreeAt = 0;

  const sendDuePackets = (): void => {
    for (const [browser, packets] of waiting) {
      if (lineFreeAt > performance.now()) return;
      const packet = packets.shift()!;
      waiting.delete(browser);
      if (packets.length > 0) waiting.set(browser, packets);
      browser.write(packet);
      received += packet.length;
      lineFreeAt += packet.length / BYTES_PER_MS;
    }
    lineFreeAt = Math.max(lineFreeAt, performance.now());
  };
  const timer = setInterval(sendDuePackets, 1);

  const proxy = createServer((browser) => {
    const server = connect(Number(site.port), site.hostname);
    const connectedAt = performance.now() + ROUND_TRIP_MS;
    browser.setNoDelay().on("data", (request) => {
      const handshake = Math.max(0, connectedAt - performance.now());
      setTimeout(() => server.write(request), handshake + ROUND_TRIP_MS);
    });
    server.on("data", (bytes: Uint8Array) => {
      const packets = waiting.get(browser) ?? [];
      for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
        packets.push(bytes.subarray(at, at + PACKET_BYTES));
      }
      waiting.set(browser, packets);
    });
    for (const socket of [browser, server]) {
      socket.on("error", () => {}).on("close", () => {
        waiting.delete(browser);
        browser.destroy();
        server.destroy();
      });
    }
  });
  await new Promise<void>((resolve) => proxy.listen(0, site.hostname, resolve));
  return {
    url: siteUrl.replace(site.port, String((proxy.address() as AddressInfo).port)),
    bytesReceived: () => received,
    close(): void {
      clearInterval(timer);
      proxy.close();
    },
  };
}
