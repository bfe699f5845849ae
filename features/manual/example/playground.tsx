import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type GameTypes, START } from "../../../engine/contest/game.ts";
import { Arena } from "../../../platform/arena/arena.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { useLazy, useNear } from "../../../platform/ui/use_lazy.ts";
import { openInWorkshop } from "../../links/open_in_workshop.ts";
import { Actions } from "./actions.tsx";
import type { ExampleData, ExampleKit } from "./kit.ts";
import { Scene, Sides } from "./scene.tsx";
import { exampleStrings } from "./strings.ts";

interface PlaygroundProps<T extends GameTypes> {
  kit: ExampleKit<T>;
  /** With the texts as they now stand. */
  data: ExampleData;
  /** How many of the sides, from the first, the reader may edit. */
  editable: number;
  /** The sides' texts before any edit. */
  originals: string[];
  onEdit(team: number, text: string): void;
  onReset(): void;
  wayBack: ComponentChildren;
  /** In another site's frame, which must not leave for the workshop. */
  isEmbedded?: boolean;
  /** Buttons that go before the usual ones. */
  children?: ComponentChildren;
  /** A part under the rest. `reveal` brings the board into view, to play what comes next. */
  below?(arena: Arena<T>, reveal: () => void): ComponentChildren;
}

/** A small battle beside its programs: run, step, edit, reset, or take it to the workshop. */
export function Playground<T extends GameTypes>(props: PlaygroundProps<T>): VNode {
  const { kit, data: { sides, options, speed, follow }, editable, originals, onEdit } = props;
  const t = useStrings(exampleStrings);
  const site = useSite();
  const root = useRef<HTMLDivElement>(null);
  const [touched, setTouched] = useState(false);
  const [eager, setEager] = useState(false);
  const [editing, setEditing] = useState(false);
  const [team, setTeam] = useState(0);
  const board = useSignal({});

  const names = sides.map(({ name }) => name);
  const scenario = { ...options, game: kit.game, programs: sides.map(({ text }) => text) };
  const near = useNear(root);
  const arena = useExampleArena<T>(scenario, { near, speed, follow, eager, originals });
  const Source = useLazy(touched, kit.loadSource);
  const { text } = sides[team];
  const problem = arena.problems.value.find(({ code }) => code === "scenario.bad-program");
  const brokenTeam = problem && Number(problem.values.number) - 1;
  const isMistakeHidden = brokenTeam !== undefined && !(editing && team === brokenTeam);

  const edit = (): void => {
    if (isMistakeHidden) setTeam(brokenTeam);
    else if (team >= editable) setTeam(0);
    setEditing(isMistakeHidden || !editing);
  };
  const change = (text: string): void => {
    setEager(true);
    onEdit(team, text);
  };
  const reset = (): void => {
    setEager(false);
    props.onReset();
    arena.seek(START);
  };
  const reveal = (): void => {
    setEager(true);
    root.current!.querySelector(".example-scene")!.scrollIntoView({ block: "nearest" });
  };
  const open = async (): Promise<void> => {
    // The workshop takes a mistake in the side that it edits, and in no other.
    const { parse } = (await import("../../../engine/syntaxes.ts")).SYNTAXES[kit.game];
    const broken = sides.findIndex(({ text }, team) => team > 0 && !parse(text).ok);
    if (broken > 0) {
      setTeam(broken);
      setEditing(true);
      toast(t.cannotOpen(names[broken]));
      return;
    }
    const moment = arena.frame.peek()?.moment ?? START;
    const selected = arena.selected.peek();
    openInWorkshop(site, { kind: "battle", scenario, names, moment, selected });
  };

  return (
    <div
      ref={root}
      class="example-body"
      data-editing={editing}
      onClick={() => setTouched(true)}
      onInput={() => setTouched(true)}
    >
      <Scene kit={kit} arena={arena} names={names} board={board} />
      <div class="example-program">
        <Sides kit={kit} arena={arena} names={names} shown={team} onShow={setTeam} />
        {Source
          ? (
            <Source
              key={team}
              arena={arena}
              names={names}
              team={team}
              text={text}
              editing={editing}
              board={board}
              onShow={setTeam}
              onChange={team < editable ? change : undefined}
            />
          )
          : (
            <div class="example-listing" tabIndex={0} onClick={() => setEditing(true)}>
              <kit.Listing text={text} />
            </div>
          )}
      </div>
      <Actions
        editing={editing}
        onEdit={edit}
        onReset={reset}
        onOpen={props.isEmbedded ? undefined : open}
        mistakeIn={isMistakeHidden ? names[brokenTeam] : undefined}
        wayBack={props.wayBack}
      >
        {props.children}
      </Actions>
      {props.below?.(arena, reveal)}
    </div>
  );
}

const EDIT_DELAY = 350;

interface Wishes {
  near: boolean;
  speed: number;
  follow: number | null;
  /** Whether a changed scenario plays at once, so that an edit's effect is seen. */
  eager: boolean;
  /** The programs to show if the reader's have a mistake from the first. */
  originals: string[];
}

/** An arena that loads only near the screen, rests away from it, and follows its scenario. */
function useExampleArena<T extends GameTypes>(scenario: object, wishes: Wishes): Arena<T> {
  const { near, speed, follow, eager, originals } = wishes;
  const [arena] = useState(() => new Arena<T>());
  const loaded = useRef<string>();
  const wanted = JSON.stringify(scenario);

  useEffect(() => {
    if (!near) return arena.pause();
    if (loaded.current === wanted) return;
    const isFirst = loaded.current === undefined;
    const timer = setTimeout(async () => {
      loaded.current = wanted;
      arena.speed.value = speed;
      arena.selected.value = follow;
      arena.pause();
      await arena.load(scenario);
      if (!arena.scenario.peek() && loaded.current === wanted) {
        await arena.load({ ...scenario, programs: originals });
        // Again, for its problems.
        if (loaded.current === wanted) await arena.load(scenario);
      }
      if (eager && !isFirst && arena.problems.peek().length === 0) arena.play();
    }, isFirst ? 0 : EDIT_DELAY);
    return () => clearTimeout(timer);
  }, [near, wanted]);

  return arena;
}
