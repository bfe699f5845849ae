/** The geometry of a field. A pose is `cell * 4 + facing`. */
export class Torus {
  /** For each pose, the pose after a step forward. */
  readonly ahead: Int32Array;
  readonly #columns: Uint8Array;
  readonly #rows: Uint8Array;

  static readonly #known = new Map<number, Torus>();

  static ofSize(size: number): Torus {
    if (!Torus.#known.has(size)) Torus.#known.set(size, new Torus(size));
    return Torus.#known.get(size)!;
  }

  private constructor(readonly size: number) {
    const length = size * size;
    this.#columns = Uint8Array.from({ length }, (_, cell) => cell % size);
    this.#rows = Uint8Array.from({ length }, (_, cell) => cell / size);
    this.ahead = Int32Array.from({ length: length * 4 }, (_, pose) => {
      const facing = pose & 3;
      const x = this.column(pose >> 2) + [0, 1, 0, -1][facing];
      const y = this.row(pose >> 2) + [-1, 0, 1, 0][facing];
      return (this.wrap(y) * size + this.wrap(x)) * 4 + facing;
    });
  }

  column(cell: number): number {
    return this.#columns[cell];
  }

  row(cell: number): number {
    return this.#rows[cell];
  }

  /** Brings a coordinate that is less than one lap off back on to the field. */
  wrap(coordinate: number): number {
    const { size } = this;
    return coordinate < 0 ? coordinate + size : coordinate >= size ? coordinate - size : coordinate;
  }

  distance(from: number, to: number): number {
    const across = Math.abs(this.column(from) - this.column(to));
    const down = Math.abs(this.row(from) - this.row(to));
    return Math.min(across, this.size - across) + Math.min(down, this.size - down);
  }

  /** The quarter turns to the right that WHERE makes to face the cell. */
  turnsToward(pose: number, cell: number): number {
    const ahead = this.#steps(pose >> 2, cell, pose & 3);
    const right = this.#steps(pose >> 2, cell, (pose + 1) & 3);
    const back = this.#steps(pose >> 2, cell, (pose + 2) & 3);
    const left = this.#steps(pose >> 2, cell, (pose + 3) & 3);
    const most = Math.max(ahead, right, left, back);
    return ahead === most ? 0 : right === most ? 1 : left === most ? 3 : 2;
  }

  /** Steps that way to the other cell's row or column, or 0 if that is the long way round. */
  #steps(from: number, to: number, facing: number): number {
    const lines = facing & 1 ? this.#columns : this.#rows;
    const gap = lines[to] - lines[from];
    const steps = this.wrap(facing === 1 || facing === 2 ? gap : 0 - gap);
    return steps * 2 > this.size ? 0 : steps;
  }
}
