// The rules of docs/snakes.md written plainly, cell by cell. It is the oracle for the engine and
// the yardstick of its benchmark, so leave its speed alone.
import { Random } from "../../../engine/random.ts";

const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const START_POSITIONS = [[12, 15, 0], [12, 9, 2], [9, 12, 1], [15, 12, 3]];

export class PlainBattle {
  tick = 0;
  over = false;
  /** Turns taken, blocked ones too. */
  turns = 0;

  /** `cards` has a list of parsed cards for each snake. */
  constructor(cards, { seed = 0, ticks = 550, choice = "random", size = 25, snakes }) {
    Object.assign(this, { cards, ticks, choice, size, random: new Random(seed) });
    this.snakes = snakes ? structuredClone(snakes) : this.start();
    this.grid = Array.from({ length: size }, () => Array(size).fill(null));
    this.snakes.forEach((cells, owner) => cells.forEach(([x, y]) => this.grid[y][x] = owner));
  }

  start() {
    const numbers = this.cards.map((_, number) => number);
    this.random.shuffle(numbers);
    const snakes = [];
    numbers.forEach((number, index) => {
      const [x, y, facing] = START_POSITIONS[index];
      const [dx, dy] = STEPS[facing];
      snakes[number] = Array.from({ length: 10 }, (_, i) => [x - dx * i, y - dy * i]);
    });
    return snakes;
  }

  /** Plays to the end, and tells `watch` of every turn. */
  play(watch = () => {}) {
    while (!this.over && this.tick < this.ticks) {
      const order = this.snakes.map((_, number) => number).filter((n) => this.snakes[n].length > 1);
      this.random.shuffle(order);
      let moved = false;
      for (const me of order) {
        if (this.snakes[me].length < 2) continue;
        const { card, candidates } = this.decide(me);
        const lot = candidates.length > 1 ? this.random.below(candidates.length) : 0;
        const direction = candidates[lot] ?? null;
        if (direction !== null) this.move(me, direction);
        moved ||= direction !== null;
        this.turns++;
        watch({ actor: me, card, candidates, direction });
      }
      this.tick++;
      const left = this.snakes.filter((cells) => cells.length > 0).length;
      this.over = !moved || (left === 1 && this.snakes.length > 1);
    }
    return this.result();
  }

  result() {
    const lengths = this.snakes.map((cells) => cells.length);
    const leaders = [...lengths.keys()].filter((n) => lengths[n] === Math.max(...lengths));
    const winner = leaders.length === 1 ? leaders[0] : null;
    return { tick: this.tick, winner, lengths, snakes: this.snakes };
  }

  elementAt(me, x, y) {
    if (x < 0 || y < 0 || x >= this.size || y >= this.size) return "wall";
    const owner = this.grid[y][x];
    if (owner === null) return "empty";
    const cells = this.snakes[owner];
    const tail = cells[cells.length - 1];
    if (tail[0] === x && tail[1] === y) return owner === me ? "ownTail" : "enemyTail";
    if (owner === me) return "ownBody";
    return cells[0][0] === x && cells[0][1] === y ? "enemyHead" : "enemyBody";
  }

  legalDirections(me) {
    const [head, neck] = this.snakes[me];
    return [0, 1, 2, 3].filter((direction) => {
      const x = head[0] + STEPS[direction][0];
      const y = head[1] + STEPS[direction][1];
      if (x === neck[0] && y === neck[1]) return false;
      const element = this.elementAt(me, x, y);
      return element === "empty" || element === "ownTail" || element === "enemyTail";
    });
  }

  /** The score of one placement, or −1 if it does not match. */
  lay(me, card, direction, mirror) {
    const [headX, headY] = this.snakes[me][0];
    const [dx, dy] = STEPS[direction];
    const total = [0, 0, 0, 0, 0, 0];
    const passed = [0, 0, 0, 0, 0, 0];
    for (let row = 0; row < 7; row++) {
      for (let column = 0; column < 7; column++) {
        const test = card.cells[row * 7 + column];
        if (!test) continue;
        const ahead = Math.floor(card.head / 7) - row;
        const right = (column - card.head % 7) * mirror;
        const x = headX + dx * ahead - dy * right;
        const y = headY + dy * ahead + dx * right;
        total[test.group]++;
        if ((this.elementAt(me, x, y) === test.element) !== test.negated) passed[test.group]++;
      }
    }
    let used = 0;
    let held = 0;
    let score = 0;
    for (let group = 1; group <= 5; group++) {
      if (total[group] === 0) continue;
      used++;
      if (group <= 3 ? passed[group] === total[group] : passed[group] > 0) {
        held++;
        score += passed[group];
      }
    }
    return held === used || (card.join === "or" && held > 0) ? score : -1;
  }

  decide(me) {
    const legal = this.legalDirections(me);
    for (const [index, card] of this.cards[me].entries()) {
      if (!card.enabled) continue;
      const scores = legal.map((direction) =>
        Math.max(this.lay(me, card, direction, 1), this.lay(me, card, direction, -1))
      );
      const top = Math.max(...scores);
      if (top < 0) continue;
      const needed = this.choice === "best" ? top : 0;
      return { card: index, candidates: legal.filter((_, at) => scores[at] >= needed) };
    }
    return { card: null, candidates: legal };
  }

  move(me, direction) {
    const cells = this.snakes[me];
    const x = cells[0][0] + STEPS[direction][0];
    const y = cells[0][1] + STEPS[direction][1];
    const [tailX, tailY] = this.snakes[this.grid[y][x] ?? me].pop();
    this.grid[tailY][tailX] = null;
    cells.unshift([x, y]);
    this.grid[y][x] = me;
  }
}
