// Runs transactions in IndexedDB. A transaction locks the database for every tab, so this page
// leaves none open when it is frozen, and notices when another page has.
import { type ReadonlySignal, signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { STORE_NAME } from "./web_storage.ts";

const RECORDS = "records";

type Mode = "readonly" | "readwrite";
type Work<M extends Mode, T> = (
  records: IDBPObjectStore<unknown, [typeof RECORDS], typeof RECORDS, M>,
) => Promise<T>;

/** Safari has been known never to answer a request to open a database, but to answer the next. */
const REOPEN_MS = 10_000;

/** Silence is counted in checks, so that a busy or sleeping page is not taken for a blocked one. */
const CHECK_MS = 250;
const CHECKS_TO_START = 10;
/** Once a transaction has the lock it may be slow for a good reason, such as a large library. */
const CHECKS_TO_FINISH = 120;

const blocked = signal(false);

/** True while the database leaves this page's requests unanswered. They stay queued. */
export const isBlocked: ReadonlySignal<boolean> = blocked;

let connection: Promise<IDBPDatabase> | undefined;
/** Each open transaction, and whether it has the lock yet. */
const running = new Map<{ abort(): void }, boolean>();
let isFrozen = false;
let resumed = Promise.resolve();
let pending = 0;
let silentChecks = 0;
let checker: ReturnType<typeof setInterval> | undefined;

/** Runs `work` in one transaction, however long that takes. It may be run more than once. */
export async function transact<M extends Mode, T>(mode: M, work: Work<M, T>): Promise<T> {
  if (pending++ === 0) checker = setInterval(checkForSilence, CHECK_MS);
  try {
    // Twice, because a connection can be lost while a phone sleeps.
    return await attempt(mode, work).catch(() => attempt(mode, work));
  } finally {
    if (--pending === 0) clearInterval(checker);
    silentChecks = 0;
    blocked.value = false;
  }
}

/** Settles when `isBlocked` has this value, unless `cancel` is aborted first. */
export function untilBlocked(value: boolean, cancel?: AbortSignal): Promise<void> {
  if (blocked.peek() === value) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = blocked.subscribe((now) => {
      if (now !== value) return;
      stop();
      resolve();
    });
    cancel?.addEventListener("abort", stop);
  });
}

/** WebKit keeps a page for Back with its transactions open. They are run again when it returns. */
export function releaseWhenFrozen(): void {
  let resume: (() => void) | undefined;
  const freeze = (): void => {
    if (isFrozen) return;
    isFrozen = true;
    resumed = new Promise((resolve) => resume = resolve);
    for (const transaction of running.keys()) {
      try {
        transaction.abort();
      } catch {
        // It is already committing, which needs nothing more from this page.
      }
    }
    running.clear();
  };
  const thaw = (): void => {
    isFrozen = false;
    resume?.();
  };
  addEventListener("pagehide", ({ persisted }) => persisted && freeze());
  addEventListener("pageshow", thaw);
  document.addEventListener("freeze", freeze);
  document.addEventListener("resume", thaw);
}

async function attempt<M extends Mode, T>(mode: M, work: Work<M, T>): Promise<T> {
  const opening = connection ??= connect();
  let wasInterrupted = false;
  try {
    const database = await opening;
    while (isFrozen) await resumed;
    const transaction = database.transaction(RECORDS, mode);
    running.set(transaction, false);
    // The answer to any first request shows that the transaction has the lock.
    const locked = transaction.store.getKey("").then(() => {
      if (running.has(transaction)) running.set(transaction, true);
    });
    const [result] = await Promise.all([work(transaction.store), locked, transaction.done])
      .finally(() => wasInterrupted = !running.delete(transaction));
    return result;
  } catch (failure) {
    if (wasInterrupted) return attempt(mode, work);
    if (connection === opening) connection = undefined;
    opening.then((database) => database.close(), () => {});
    if ((failure as Error).name === "TimeoutError") return attempt(mode, work);
    throw failure;
  }
}

function checkForSilence(): void {
  const hasLock = [...running.values()].includes(true);
  if (++silentChecks >= (hasLock ? CHECKS_TO_FINISH : CHECKS_TO_START)) blocked.value = true;
}

// No version is asked for, and a later release's upgrade is let through at once. So a tab of
// this release neither blocks the next one nor is locked out by it.
function connect(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new DOMException(STORE_NAME, "TimeoutError")), REOPEN_MS);
    openDB(STORE_NAME, undefined, {
      upgrade(database, _old, _new, transaction): void {
        database.createObjectStore(RECORDS);
        running.set(transaction, true);
        transaction.done.catch(() => {}).then(() => running.delete(transaction));
      },
      blocking(_current, _next, event): void {
        (event.target as IDBDatabase).close();
        connection = undefined;
      },
    }).then(resolve, reject);
  });
}
