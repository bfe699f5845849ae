import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { checksum } from "../../engine/checksum.ts";
import type { GameId } from "../../engine/descriptors.ts";
import type { Program } from "../../engine/program.ts";
import {
  askToPersist,
  readAll,
  remove,
  storageProblem,
  watch,
  write,
} from "../../platform/store/store.ts";
import { tidyAuthor } from "../links/author.tsx";
import { ProgramIndex, TakenNames, tidyName } from "./names.ts";
import { newId, PROGRAMS_PREFIX, type SavedProgram, savedProgramSchema } from "./records.ts";
import { allRevisions, putRevision, revisionKey } from "./revisions.ts";

/** The map changes in place, so that an edit need not copy it. A new wrapper announces each change. */
const library = signal({ byId: new Map<string, SavedProgram>() });
let isFollowing = false;
let lastReload = Promise.resolve();
/** The reload that has not begun yet, which serves all who ask until it does. */
let nextReload: Promise<void> | undefined;
let latestEdit = 0;
let bulkChanges = 0;

/** Deleted ones too, last edited first. Empty until `loadLibrary` settles. */
export const everyProgram: ReadonlySignal<SavedProgram[]> = computed(() =>
  [...library.value.byId.values()].sort((a, b) => b.editedAt - a.editedAt)
);

/** The user's programs for one game or for all, last edited first. */
export function savedPrograms(game?: GameId): SavedProgram[] {
  return everyProgram.value.filter((saved) => !saved.deleted && (!game || saved.game === game));
}

export function findProgram(id: string): SavedProgram | undefined {
  return library.value.byId.get(id);
}

/** Reads the library once, and from then on follows what other tabs do to it. */
export function loadLibrary(): Promise<void> {
  if (isFollowing) return lastReload;
  isFollowing = true;
  watch((keys) => {
    if (keys === null || keys.some((key) => key.startsWith(PROGRAMS_PREFIX))) reload();
  });
  return reload();
}

/** One at a time, or what one has read would look like an edit to the next, and be kept. */
function reload(): Promise<void> {
  return nextReload ??= lastReload = lastReload.then(() => {
    nextReload = undefined;
    return readPrograms();
  });
}

async function readPrograms(): Promise<void> {
  const before = new Map(library.peek().byId);
  const stored = await readAll(PROGRAMS_PREFIX, savedProgramSchema);
  const programs = new Map([...stored.values()].map((program) => [program.id, program]));
  const isPartial = storageProblem.peek() === "blocked";
  for (const [id, program] of library.peek().byId) {
    const isEditedMeanwhile = program !== before.get(id);
    if (isEditedMeanwhile || (isPartial && !programs.has(id))) programs.set(id, program);
  }
  library.value = { byId: programs };
}

/** Adds a bot or a calculator program, or gives back its twin if the library has one. */
export async function addToLibrary(program: Program): Promise<SavedProgram> {
  await loadLibrary();
  return findTwin(program) ?? createProgram(program);
}

export function findTwin(program: Program): SavedProgram | undefined {
  const alike = savedPrograms(program.game).filter(({ text }) => text === program.text);
  return new ProgramIndex(alike).twinOf(program);
}

/** Always a new record, under a name of its own. Many in a row should share their `names`. */
export function createProgram(
  { game, name, text, author, original }: Program & Pick<SavedProgram, "original">,
  names: TakenNames = new TakenNames(savedPrograms(game)),
): SavedProgram {
  askToPersist();
  const record = { id: newId(), game, name: names.free({ game, name }), deleted: false };
  const credit = tidyAuthor(author) && { author: tidyAuthor(author), ...original && { original } };
  const program = saveText({ ...record, ...credit, text, editedAt: 0 }, text);
  names.add(program);
  return program;
}

/**
 * Each edit session writes to a revision of its own as well, so no tab can overwrite another's work:
 * whichever text loses the race is still in the history.
 */
export function saveText(program: SavedProgram, text: string, session = newId()): SavedProgram {
  const editedAt = latestEdit = Math.max(Date.now(), latestEdit + 1);
  putRevision(program.id, { id: session, text, editedAt });
  const name = program.deleted ? freeName(program) : program.name;
  const isFirstEdit = program.author && !program.original && text !== program.text;
  const original = isFirstEdit && { original: checksum(program.text) };
  return putProgram({ ...program, ...original, name, text, editedAt, deleted: false });
}

export function putProgram(program: SavedProgram): SavedProgram {
  write(PROGRAMS_PREFIX + program.id, program);
  const byId = library.peek().byId.set(program.id, program);
  if (bulkChanges === 0) library.value = { byId };
  return program;
}

/** Announces all that `change` does once, at its end, so that no list is redrawn for each program. */
export async function changeInBulk<T>(change: () => Promise<T>): Promise<T> {
  bulkChanges++;
  try {
    return await change();
  } finally {
    bulkChanges--;
    announceChanges();
  }
}

/** Brings `everyProgram` up to date in the middle of a bulk change. */
export function announceChanges(): void {
  library.value = { ...library.peek() };
}

/** Takes the name as it is, since it may be half typed. A finished one goes through `freeName`. */
export function renameProgram(id: string, name: string): void {
  const program = findProgram(id);
  if (program && tidyName(name)) putProgram({ ...program, name: tidyName(name) });
}

/** Moves a program to the bin, or back. */
export function setDeleted(id: string, deleted: boolean): void {
  const program = findProgram(id);
  if (program) {
    putProgram({ ...program, name: deleted ? program.name : freeName(program), deleted });
  }
}

/** Its name, with a number if another of its game's programs outside the bin has that name. */
export function freeName({ id, game, name }: SavedProgram): string {
  const others = savedPrograms(game).filter((other) => other.id !== id);
  return new TakenNames(others).free({ game, name });
}

const REMOVED_AT_ONCE = 50;

/** The one thing that destroys a program and its history. */
export async function emptyBin(): Promise<void> {
  const ids = everyProgram.value.filter(({ deleted }) => deleted).map(({ id }) => id);
  for (let from = 0; from < ids.length; from += REMOVED_AT_ONCE) {
    // One may have been brought back meanwhile.
    const isBinned = (id: string): boolean => Boolean(findProgram(id)?.deleted);
    const some = ids.slice(from, from + REMOVED_AT_ONCE);
    const revisions = await Promise.all(some.map(allRevisions));
    await remove(
      some.flatMap((id, index) =>
        isBinned(id)
          ? [PROGRAMS_PREFIX + id, ...revisions[index].map((one) => revisionKey(id, one.id))]
          : []
      ),
    );
  }
  await reload();
}
