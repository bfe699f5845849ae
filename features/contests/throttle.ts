/** Work may take no more than this part of the time: a table of 256 bots is slow to draw up. */
const BUSY_SHARE = 0.1;

/** A gate that does the work it is given, then drops all work for at least that long. */
export function atMostEvery(milliseconds: number): (work: () => void) => void {
  let opensAt = 0;
  return (work) => {
    const start = performance.now();
    if (start < opensAt) return;
    work();
    opensAt = start + Math.max(milliseconds, (performance.now() - start) / BUSY_SHARE);
  };
}
