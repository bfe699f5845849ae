/** Answers requests on a free port of 127.0.0.1 for as long as `use(port)` runs. */
export async function withServer(answer, use) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, answer);
  try {
    await use(server.addr.port);
  } finally {
    // Not awaited: a browser may hold a spare connection open.
    server.shutdown();
  }
}
