import { signal } from "@preact/signals";
import { tabStorage, WebStorage } from "../../platform/store/web_storage.ts";

/** Earlier releases left the base path out of the name. Other sites may share it, so it is only read. */
const earlierStorage = new WebStorage("sessionStorage", "poligon:");
const KEY = "opened-locks:1";
const LOCK_LINE = /^[\s>\u200B]*lock\s*:(.*)$/is;

/** The locks whose passwords were given in this tab. They close again when the tab does. */
const opened = signal<readonly string[]>(recall());

/**
 * Whether a snake's cards are to be hidden: it has a password that has not been given.
 * A component that asks is drawn again when that changes.
 */
export function isStillLocked(text: string): boolean {
  const lock = lockOf(text);
  return lock !== "" && !opened.value.includes(lock);
}

/** Read without the parser, so that a locked snake stays locked even if its text has an error. */
export function lockOf(text: string): string {
  return text.split(/[\r\n]/).map((line) => LOCK_LINE.exec(line)?.[1].trim()).find(Boolean) ?? "";
}

/** An earlier text of a snake, under the lock that the snake has been given since. */
export function withLockOf(present: string, earlier: string): string {
  const lock = lockOf(present);
  return lock === "" || lockOf(earlier) !== "" ? earlier : withLock(earlier, lock);
}

/** A text with this lock in place of its own, or with none for an empty one. It may have errors. */
export function withLock(text: string, lock: string): string {
  const rest = text.split(/(?<=[\r\n])/).filter((line) => !LOCK_LINE.test(line)).join("");
  return lock === "" ? rest : `lock: ${lock}\n${rest}`;
}

/** False for a wrong password. */
export async function openLock(lock: string, password: string): Promise<boolean> {
  const { opensLock } = await import("../../engine/snakes/lock.ts");
  const opens = opensLock(lock, password);
  if (opens) remember([...opened.peek(), lock]);
  return opens;
}

/** A passport's new `lock` line. It starts open, since its password has just been given. */
export async function createLock(password: string): Promise<string> {
  const { makeLock, SALT_BYTES } = await import("../../engine/snakes/lock.ts");
  const lock = makeLock(password, crypto.getRandomValues(new Uint8Array(SALT_BYTES)));
  remember([...opened.peek(), lock]);
  return lock;
}

export function closeLock(lock: string): void {
  remember(opened.peek().filter((other) => other !== lock));
}

function recall(): string[] {
  return (tabStorage.get(KEY) ?? earlierStorage.get(KEY))?.split("\n") ?? [];
}

function remember(locks: string[]): void {
  opened.value = locks;
  // Without storage the password is asked for again on the next page.
  tabStorage.set(KEY, locks.join("\n"));
}
