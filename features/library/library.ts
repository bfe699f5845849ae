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
import { ProgramIndex, tidyName } from "./names.ts";
import { newId, PROGRAMS_PREFIX, type SavedProgram, savedProgramSchema } from "./records.ts";
import { allRevisions, putRevision, revisionKey } from "./revisions.ts";

/** The map changes in place, so that an edit need not copy it. A new wrapper announces each change. */
const library = signal({ byId: new Map<string, SavedProgram>() });
let isFollowing = false;
let lastReload = Promise.resolve();
/** The reload that has not begun yet, which serves all who ask until it does. */
let nextReload: Promise<void> | undefined;
let latestEdit = 0;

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
  return new ProgramIndex(savedPrograms(program.game)).twinsOf(program)[0];
}

/** Always a new record, under a name of its own. Many in a row should share one index. */
export function createProgram(
  { game, name, text, author, original }: Program & Pick<SavedProgram, "original">,
  index: ProgramIndex = new ProgramIndex(savedPrograms(game)),
): SavedProgram {
  askToPersist();
  const record = { id: newId(), game, name: index.freeName(game, name), deleted: false };
  const credit = tidyAuthor(author) && { author: tidyAuthor(author), ...original && { original } };
  const program = saveText({ ...record, ...credit, text, editedAt: 0 }, text);
  index.add(program);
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
  library.value = { byId: library.peek().byId.set(program.id, program) };
  return program;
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
  return new ProgramIndex(others).freeName(game, name);
}

/** The one thing that destroys a program and its history. */
export async function emptyBin(): Promise<void> {
  for (const { id } of everyProgram.value.filter(({ deleted }) => deleted)) {
    const revisions = (await allRevisions(id)).map((revision) => revisionKey(id, revision.id));
    await remove([PROGRAMS_PREFIX + id, ...revisions]);
  }
  await reload();
}
