import type { Signal } from "@preact/signals";

type IsSame<T> = (existing: T, item: T) => boolean;

/** The list without the item if it is there, and with it at the end otherwise. */
export function toggled<T>(items: readonly T[], item: T, isSame: IsSame<T> = Object.is): T[] {
  const others = items.filter((other) => !isSame(other, item));
  return others.length < items.length ? others : [...items, item];
}

/** A signal's list of flat records, such as breakpoints, as a set. They are compared by field. */
export class ToggleSet<T extends object> {
  constructor(readonly items: Signal<T[]>) {}

  get size(): number {
    return this.items.value.length;
  }

  has(item: T): boolean {
    return this.items.value.some((other) => sameFields(other, item));
  }

  toggle(item: T, isSame: IsSame<T> = sameFields): void {
    this.items.value = toggled(this.items.peek(), item, isSame);
  }

  clear(): void {
    this.items.value = [];
  }
}

function sameFields<T extends object>(a: T, b: T): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof T)[]).every((key) => a[key] === b[key]);
}
