import { batch } from "@preact/signals";
import { FIELD_SIZE, type Point, type Position } from "../../../engine/snakes/types.ts";
import { UndoHistory } from "../../../platform/undo.ts";
import { keepStart, offerWayBack } from "../../workshop/way_back.tsx";
import { type Debugger, TABS } from "../debugger/debugger.ts";
import { dragged, fitted, snakeAt, tapped } from "./position_edits.ts";

interface Layout {
  size: number;
  snakes: Position;
}

const SMALL_FIELD_SIZE = 9;

/** For a small field: the first snake has one tail in sight, so its first answer is plain. */
const SMALL_START: Position = [
  [[4, 5], [4, 6], [4, 7], [3, 7]],
  [[7, 1], [6, 1], [5, 1], [5, 2]],
  [[0, 7], [0, 8], [1, 8], [2, 8]],
  [[8, 7], [8, 8], [7, 8], [6, 8]],
];

const UNDO_DEPTH = 100;

/**
 * Drawing on the field. Whatever is drawn becomes the battle's start, so it is saved and shared.
 */
export class Sandbox {
  readonly history: UndoHistory<Layout> = new UndoHistory(UNDO_DEPTH);
  /** False during a drag that began on another snake. */
  #isDrawing = false;

  constructor(readonly debug: Debugger) {}

  /** A press on another snake picks that one up instead. */
  press(point: Point): void {
    const owner = snakeAt(this.#shown().snakes, point);
    this.#isDrawing = owner < 0 || owner === this.debug.selectedSnake.peek();
    if (!this.#isDrawing) return this.debug.select(owner);
    this.#edit(({ size, snakes }, snake) => ({ size, snakes: tapped(snakes, snake, point) }));
  }

  drag(point: Point): void {
    const drawn = this.#drawn();
    if (!this.#isDrawing || !drawn) return;
    const { size, snakes } = drawn;
    this.#start({ size, snakes: dragged(snakes, this.debug.selectedSnake.peek(), point) });
  }

  /** The head and the tail change places. */
  reverse(): void {
    this.#edit(({ size, snakes }, snake) => ({
      size,
      snakes: snakes.with(snake, snakes[snake].toReversed()),
    }));
  }

  resize(size: number): void {
    const { workshop } = this.debug;
    const isCropped = this.#drawn()?.snakes.flat(2).some((coordinate) => coordinate >= size);
    if (isCropped && keepStart(workshop)) offerWayBack(workshop, "cropped");
    this.#edit(({ snakes }) => ({ size, snakes }));
  }

  startSmall(): void {
    this.#edit(() => ({ size: SMALL_FIELD_SIZE, snakes: SMALL_START }));
  }

  /** The position on the board becomes the start. */
  startHere(): void {
    keepStart(this.debug.workshop);
    this.#edit((layout) => layout);
  }

  useStandardStart(): void {
    this.#remember();
    const { workshop } = this.debug;
    workshop.change({ options: workshop.standardStart() }, "pause");
  }

  /**
   * The workshop drops a drawn start when an opponent joins or leaves. This keeps the rest of the
   * drawing, until the returned function is called.
   */
  followOpponents(): () => void {
    const { setup } = this.debug.workshop;
    let before = setup.peek();
    return setup.subscribe((now) => {
      const { opponents, options: { size = FIELD_SIZE, snakes } } = before;
      before = now;
      const oldIndices = now.opponents.map((opponent) => opponents.indexOf(opponent));
      const stayed = oldIndices.filter((index) => index >= 0).length;
      const changes = opponents.length + oldIndices.length - 2 * stayed;
      if (!snakes || now.options.snakes || changes !== 1) return;
      const kept = [snakes[0], ...oldIndices.map((index) => index < 0 ? [] : snakes[index + 1])];
      // After the workshop has finished with its own change, which ends by playing.
      queueMicrotask(() => this.#start({ size, snakes: kept }));
    });
  }

  undo(): void {
    const last = this.history.undo();
    if (last) this.#start(last);
  }

  #edit(change: (layout: Layout, snake: number) => Layout): void {
    this.#remember();
    this.#start(change(this.#fit(this.#shown()), this.debug.selectedSnake.peek()));
  }

  #remember(): void {
    this.history.record(this.#drawn() ?? this.#shown());
  }

  #drawn(): Layout | undefined {
    const { size = FIELD_SIZE, snakes } = this.debug.workshop.options.peek();
    return snakes && { size, snakes };
  }

  /** At the start the drawing itself counts, since the board is a moment behind it. */
  #shown(): Layout {
    const { isAtStart, workshop } = this.debug;
    const { size = FIELD_SIZE, snakes = [] } = workshop.arena.frame.peek()?.picture ?? {};
    return (isAtStart.peek() && this.#drawn()) || { size, snakes };
  }

  #fit({ size, snakes }: Layout): Layout {
    return { size, snakes: fitted(snakes, this.debug.workshop.teams.peek().length, size) };
  }

  #start(layout: Layout): void {
    const { workshop, selectedSnake } = this.debug;
    const snake = selectedSnake.peek();
    batch(() => {
      workshop.configure(this.#fit(layout), "pause");
      if (workshop.tab.peek() === TABS.sandbox) this.debug.select(snake);
    });
  }
}
