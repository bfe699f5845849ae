import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameId } from "../../engine/descriptors.ts";
import type { ProgramLink } from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import type { GameViews } from "../../platform/game_views.ts";
import { pageLanguage } from "../../platform/page_language.ts";
import { HAS_STORE, reloadIfBlocked } from "../../platform/store/store.ts";
import { tidyAuthor } from "../links/author.tsx";
import { countEdit } from "./backup/reminder.ts";
import type { Origin } from "./bot_picker.tsx";
import {
  createProgram,
  findProgram,
  findTwin,
  loadLibrary,
  renameProgram,
  saveText,
} from "./library.ts";
import { recallChoice, rememberChoice } from "./open_choice.ts";
import { authorOf, newId, type SavedProgram } from "./records.ts";
import { type EditSession, nextEditSession } from "./revisions.ts";

/** A program's name and text, with its record's id if it has one. */
export type Opened = NamedText & { id?: string; author?: string };

/** The program that a game's page has open, or `starter` on a first visit and in prerendering. */
export class Draft {
  readonly game: GameId;
  readonly #words: GameViews["words"];
  /** What is shown. Its record, if it has one, takes precedence. */
  readonly #opened = signal<Opened>({ name: "", text: "" });
  /** The `documentId` of the text that this page last opened or wrote. */
  readonly #document = signal("");
  readonly #ready = signal(false);
  #isChosen = false;
  #session: EditSession | undefined;

  /** The library's record, or undefined for a copy that has been neither edited nor saved. */
  readonly saved: ReadonlySignal<SavedProgram | undefined> = computed(() => {
    const { id } = this.#opened.value;
    return id === undefined ? undefined : findProgram(id);
  });
  readonly name: ReadonlySignal<string> = computed(() => this.#shown().name);
  /** Also changes when another tab edits the same program. */
  readonly text: ReadonlySignal<string> = computed(() => this.#shown().text);
  /** Who wrote a text that came by link, for as long as it is unedited. */
  readonly author: ReadonlySignal<string | undefined> = computed(() => authorOf(this.#shown()));
  /**
   * For an editor's undo history. It changes when a program is opened or another tab edits this
   * one, so that Undo takes back only what was done to this program on this page.
   */
  readonly documentId: ReadonlySignal<string> = computed(() => {
    const saved = this.saved.value;
    const isEditedElsewhere = saved && saved.text !== this.#opened.value.text;
    return isEditedElsewhere ? `${saved.id} ${saved.editedAt}` : this.#document.value;
  });
  /** True once the program that was open last time is back. */
  readonly ready: ReadonlySignal<boolean> = this.#ready;
  /** Settles when `ready` turns true. */
  readonly loaded: Promise<void>;
  /** Settles with `loaded` or, if the database was blocked, once it has been read after all. */
  readonly recovered: Promise<void>;

  constructor({ id, words }: GameViews, starter: NamedText) {
    this.game = id;
    this.#words = words;
    this.#opened.value = { name: starter.name, text: starter.text };
    this.loaded = HAS_STORE ? this.#load() : Promise.resolve();
    this.recovered = this.loaded.then(() => reloadIfBlocked(() => this.#load()));
  }

  /** Saves at once. The first edit of a copy puts it in the library. */
  edit(text: string): void {
    const before = this.text.peek();
    if (text === before) return;
    batch(() => {
      this.#document.value = this.documentId.peek();
      const program = this.saved.peek() ?? this.#adopt(createProgram(this.#copyBecoming(text)));
      this.#session = nextEditSession(this.#session, before, text, Date.now());
      this.#opened.value = saveText(program, text, this.#session.id);
      // Another page may have chosen otherwise since, and Back brings this one back as it was.
      rememberChoice(this.game, { id: program.id });
    });
    countEdit();
  }

  /** Puts a copy in the library. The present text stays in the history whatever follows. */
  save(): SavedProgram {
    const saved = this.saved.peek();
    const program = this.#program();
    if (saved?.deleted) return this.#adopt(saveText(saved, saved.text));
    return this.#adopt(saved ?? findTwin(program) ?? createProgram(program));
  }

  rename(name: string): void {
    renameProgram((this.saved.peek() ?? this.#adopt(createProgram(this.#program()))).id, name);
  }

  /** Shows a starter, a built-in or a linked program, and overwrites nothing. */
  openCopy({ name, text, author }: Omit<Opened, "id">): void {
    const copy = { name, text, ...author && { author: tidyAuthor(author) } };
    this.#isChosen = true;
    this.#session = undefined;
    batch(() => {
      this.#document.value = newId();
      this.#opened.value = copy;
    });
    rememberChoice(this.game, copy);
  }

  /** Opens a record of the loaded library. */
  open(id: string): void {
    const program = findProgram(id);
    if (!program) return;
    batch(() => {
      this.#document.value = newId();
      this.#adopt(program);
    });
  }

  /** Opens what `BotPicker` gave. A file or a pasted text goes into the library. */
  openPicked(program: NamedText, origin: Origin): void {
    if (origin.from === "library") return this.open(origin.id);
    this.openCopy(origin.from === "outside" ? { ...program, author: origin.author } : program);
    if (origin.from === "outside") this.save();
  }

  /** What is open now, for `reopen`. */
  snapshot(): Opened {
    const { game: _, ...program } = this.#program();
    return { ...program, id: this.saved.peek()?.id };
  }

  /** What is open now, for the Share button. */
  link(): ProgramLink {
    return { kind: "program", ...this.#program() };
  }

  reopen(opened: Opened): void {
    if (opened.id !== undefined && findProgram(opened.id)) this.open(opened.id);
    else this.openCopy(opened);
  }

  #shown(): Opened {
    return this.saved.value ?? this.#opened.value;
  }

  #program(): Program {
    const [name, text, author] = [this.name.peek(), this.text.peek(), this.author.peek()];
    return { game: this.game, name, text, ...author && { author } };
  }

  /** A copy that is replaced whole is another program, and should not go by its name. */
  #copyBecoming(text: string): Program {
    const copy = this.#program();
    const lines = copy.text.split("\n").map((line) => line.trim()).filter(Boolean);
    const isReplaced = lines.length > 1 && !lines.some((line) => text.includes(line));
    if (!isReplaced || !HAS_STORE) return copy;
    return { ...copy, name: this.#words[pageLanguage()].newProgram, author: undefined };
  }

  #adopt(program: SavedProgram): SavedProgram {
    this.#isChosen = true;
    this.#session = undefined;
    this.#opened.value = program;
    rememberChoice(this.game, { id: program.id });
    return program;
  }

  async #load(): Promise<void> {
    const [choice] = await Promise.all([recallChoice(this.game), loadLibrary()]);
    batch(() => {
      // A link or a keystroke that came first is not to be hidden by what was open before.
      if (choice && !this.#isChosen) {
        if (!("id" in choice)) this.openCopy(choice);
        else if (!findProgram(choice.id)?.deleted) this.open(choice.id);
      }
      this.#ready.value = true;
    });
  }
}
