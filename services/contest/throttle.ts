/** A gate that lets one caller through, then none for that long. */
export function atMostEvery(milliseconds: number): () => boolean {
  let opensAt = 0;
  return () => {
    if (performance.now() < opensAt) return false;
    opensAt = performance.now() + milliseconds;
    return true;
  };
}
