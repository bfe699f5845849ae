// The ways through the campaign: each level's page and anchor, and where to go on.

export function levelPath(id: string): string {
  return `/play/${id}`;
}

/** A level's place on the map, and its heading in the manual. */
export function anchorOf(id: string): string {
  return id.replace("/", "-");
}

/**
 * The first unsolved level from the one opened last: later in its game, then earlier in it, then in
 * another game. Undefined once all are solved.
 */
export function levelToPlay<Entry extends { id: string }>(
  levels: readonly Entry[],
  last: string,
  isSolved: (id: string) => boolean,
): Entry | undefined {
  const from = Math.max(0, levels.findIndex(({ id }) => id === last));
  const unsolved = [...levels.slice(from), ...levels.slice(0, from)]
    .filter(({ id }) => !isSolved(id));
  return unsolved.find(({ id }) => gameOfLevel(id) === gameOfLevel(last)) ?? unsolved[0];
}

function gameOfLevel(id: string): string {
  return id.split("/")[0];
}
