/** Keeps an item for every so many ticks, and every other one whenever there are too many. */
export class ThinningSeries<T> {
  #items: T[] = [];
  #interval = 1;

  constructor(readonly capacity: number) {}

  /** Item i is of tick i × interval. */
  get items(): readonly T[] {
    return this.#items;
  }

  get interval(): number {
    return this.#interval;
  }

  /** The tick whose item comes next. */
  get due(): number {
    return this.#items.length * this.#interval;
  }

  add(item: T): void {
    this.#items.push(item);
    if (this.#items.length <= this.capacity) return;
    this.#items = this.#items.filter((_, index) => index % 2 === 0);
    this.#interval *= 2;
  }
}
