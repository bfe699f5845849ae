import { MARKS } from "./layout.ts";

/** Where two ways are equally good, WHERE prefers ahead, then right, left and back. */
const PREFERRED_TURNS = [0, 1, 3, 2];

/**
 * The geometry of a field, as tables. A pose is `cell * 4 + facing`. A place is a cell's number on
 * a sheet of two fields by two, where an offset can be added or found without wrapping.
 */
export class Torus {
  /** For each pose, the pose after a step forward. */
  readonly ahead: Int32Array;
  /** For each cell, its place in the sheet's first quarter. */
  readonly places: Int32Array;
  /** For each place, its cell. */
  readonly cells: Int32Array;
  /** For each difference of places plus `centre`, its bearing. */
  readonly bearings: Int32Array;
  readonly centre: number;
  /** The offsets from a place to every other cell, nearest first. */
  readonly offsets: Int32Array;
  /** For each distance up to the size, how many of `offsets` lie within it. */
  readonly cellsWithin: Int32Array;

  static readonly #known = new Map<number, Torus>();

  static ofSize(size: number): Torus {
    if (!Torus.#known.has(size)) Torus.#known.set(size, new Torus(size));
    return Torus.#known.get(size)!;
  }

  private constructor(readonly size: number) {
    const area = size * size;
    this.ahead = tabulate(area * 4, (pose) => {
      const facing = pose & 3;
      const x = this.column(pose >> 2) + [0, 1, 0, -1][facing];
      const y = this.row(pose >> 2) + [-1, 0, 1, 0][facing];
      return this.#cellAt(x, y) * 4 + facing;
    });
    this.places = tabulate(area, (cell) => cell + this.row(cell) * size);
    this.cells = tabulate(area * 4, (place) => this.#cellAt(place, place / (2 * size) | 0));

    this.centre = area * 2;
    const fromCorner = tabulate(area, (cell) => this.#bearing(this.column(cell), this.row(cell)));
    // A difference to the west lies at the end of the row above, so rows are counted from there.
    this.bearings = tabulate(
      area * 4,
      (at) => fromCorner[this.#cellAt(at, (at + size) / (2 * size) | 0)],
    );

    const rings = Array.from({ length: size + 1 }, (): number[] => []);
    for (let cell = 1; cell < area; cell++) rings[this.distance(0, cell)].push(this.places[cell]);
    let within = 0;
    this.offsets = Int32Array.from(rings.flat());
    this.cellsWithin = Int32Array.from(rings, ({ length }) => within += length);
  }

  column(cell: number): number {
    return cell % this.size;
  }

  row(cell: number): number {
    return cell / this.size | 0;
  }

  distance(from: number, to: number): number {
    const { bearings, centre, places } = this;
    return bearings[centre + places[to] - places[from]] >> MARKS.DISTANCE_SHIFT;
  }

  #cellAt(x: number, y: number): number {
    const { size } = this;
    return (y + size) % size * size + (x + size) % size;
  }

  /** The way to a cell so far east and south. It is 0 only for the same cell. */
  #bearing(east: number, south: number): number {
    const { size } = this;
    // Steps each way to the other cell's row or column, or 0 if that is the long way round.
    const steps = [size - south, east, south, size - east].map((n) => n * 2 > size ? 0 : n);
    const most = Math.max(...steps);
    const distance = Math.max(steps[0], steps[2]) + Math.max(steps[1], steps[3]);
    return steps.reduce((bearing, _, facing) => {
      const quarters = PREFERRED_TURNS.find((turn) => steps[facing + turn & 3] === most)!;
      return bearing | quarters << 2 * facing;
    }, distance << MARKS.DISTANCE_SHIFT);
  }
}

function tabulate(length: number, valueAt: (index: number) => number): Int32Array {
  return new Int32Array(length).map((_, index) => valueAt(index));
}
