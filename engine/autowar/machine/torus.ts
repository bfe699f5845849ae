/** Where two ways are equally good, WHERE prefers ahead, then right, left and back. */
const PREFERRED_TURNS = [0, 1, 3, 2];

/**
 * The geometry of a field, as tables. A tiled index is a cell's number on the field repeated two
 * by two, where an offset can be added or found without wrapping.
 */
export class Torus {
  /** At `cell * 4 + facing`, the next cell that way. */
  readonly neighbours: Int32Array;
  /** For each cell, its tiled index in the first copy of the field. */
  readonly tiledIndices: Int32Array;
  /** For each tiled index, its cell. */
  readonly cells: Int32Array;
  /** For each displacement, which is a difference of tiled indices plus `centre`, its length. */
  readonly distances: Uint8Array;
  /** At `displacement * 4 + facing`, the quarter turns to the right that WHERE makes. */
  readonly turnsToward: Uint8Array;
  readonly centre: number;
  /** The offsets from a tiled index to every other cell, nearest first. */
  readonly offsets: Int32Array;
  /** For each distance up to the size, how many of `offsets` lie within it. */
  readonly cellsWithin: Int32Array;

  static readonly #cache = new Map<number, Torus>();

  static ofSize(size: number): Torus {
    if (!Torus.#cache.has(size)) Torus.#cache.set(size, new Torus(size));
    return Torus.#cache.get(size)!;
  }

  private constructor(readonly size: number) {
    const area = size * size;
    this.neighbours = tabulate(area * 4, (index) => {
      const [cell, facing] = [Math.floor(index / 4), index % 4];
      const x = this.column(cell) + [0, 1, 0, -1][facing];
      const y = this.row(cell) + [-1, 0, 1, 0][facing];
      return this.#cellAt(x, y);
    });
    this.tiledIndices = tabulate(area, (cell) => cell + this.row(cell) * size);
    this.cells = tabulate(area * 4, (index) => this.#cellAt(index, index / (2 * size) | 0));

    this.centre = area * 2;
    this.distances = new Uint8Array(area * 4);
    this.turnsToward = new Uint8Array(area * 4 * 4);
    const routes = Array.from({ length: area }, (_, cell) => this.#routeFromCorner(cell));
    for (let displacement = 0; displacement < area * 4; displacement++) {
      // A displacement to the west lies at the end of the row above, so rows are counted from there.
      const row = Math.floor((displacement + size) / (2 * size));
      const { distance, turns } = routes[this.#cellAt(displacement, row)];
      this.distances[displacement] = distance;
      this.turnsToward.set(turns, displacement * 4);
    }

    const rings = Array.from({ length: size + 1 }, (): number[] => []);
    for (let cell = 1; cell < area; cell++) {
      rings[this.distance(0, cell)].push(this.tiledIndices[cell]);
    }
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
    const { distances, centre, tiledIndices } = this;
    return distances[centre + tiledIndices[to] - tiledIndices[from]];
  }

  #cellAt(x: number, y: number): number {
    const { size } = this;
    return (y + size) % size * size + (x + size) % size;
  }

  /** How far a cell is from cell 0, and for each facing the turn to the way with most steps. */
  #routeFromCorner(cell: number): { distance: number; turns: number[] } {
    const { size } = this;
    const [east, south] = [this.column(cell), this.row(cell)];
    // Steps each way to the other cell's row or column, or 0 if that is the long way round.
    const steps = [size - south, east, south, size - east].map((n) => n * 2 > size ? 0 : n);
    const most = Math.max(...steps);
    const distance = Math.max(steps[0], steps[2]) + Math.max(steps[1], steps[3]);
    const turnFrom = (facing: number): number =>
      PREFERRED_TURNS.find((turn) => steps[(facing + turn) % 4] === most)!;
    return { distance, turns: [0, 1, 2, 3].map(turnFrom) };
  }
}

function tabulate(length: number, valueAt: (index: number) => number): Int32Array {
  return new Int32Array(length).map((_, index) => valueAt(index));
}
