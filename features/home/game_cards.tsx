import type { ComponentChildren, VNode } from "preact";
import { SNAKE_BOTS } from "../../content/hills/snakes/built_ins.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { parseSnake } from "../../engine/snakes/parse.ts";
import { Highlighted } from "../../platform/editor/highlighted.tsx";
import { layoutStrings } from "../../platform/layout/strings.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { LINK, REWIND, TROPHY } from "../../platform/ui/icons.ts";
import { highlightAutoWar } from "../autowar/editor/highlight.ts";
import { Display } from "../mk61/display.tsx";
import { CardView } from "../snakes/card_view.tsx";
import { homeStrings } from "./strings.ts";

const PROGRAM =
  "walk: FORWARD.bump GOTO.walk\nbump: IFENEMY.bite WHERE GOTO.walk\nbite: ATTACK.walk GOTO.bite";
/** What the Sea Battle program shows when it has won. */
const VICTORY = " 33333331.";

/** The way into each game, under a glimpse of what one writes or reads in it. */
export function GameCards(): VNode {
  const { lang } = useSite();
  const t = useStrings(homeStrings);
  const { nav, gameNav } = useStrings(layoutStrings);
  const snake = SNAKE_BOTS.find(({ id }) => id === "untangler")!;
  const cards = unwrap(parseSnake(snake.text[lang])).cards.slice(0, 3);
  return (
    <section class="home-games" aria-label={t.games}>
      <GameCard
        title={nav["/autowar"]}
        words={t.autowar}
        path="/play#autowar"
        links={{ "/autowar/ladder": gameNav["/ladder"], "/manual#autowar": t.rules }}
      >
        <pre><Highlighted text={PROGRAM} highlight={highlightAutoWar} /></pre>
      </GameCard>
      <GameCard
        title={nav["/snakes"]}
        words={t.snakes}
        path="/play#snakes"
        links={{ "/snakes/ladder": gameNav["/ladder"], "/manual#snakes": t.rules }}
      >
        {cards.map((card, index) => <CardView key={index} card={card} />)}
      </GameCard>
      <GameCard
        title={t.seaBattle.title}
        words={t.seaBattle}
        path="/sea-battle"
        links={{ "/play#mk61": t.seaBattle.levels, "/mk61": t.seaBattle.calculator }}
      >
        <Display text={VICTORY} />
      </GameCard>
    </section>
  );
}

interface GameCardProps {
  title: string;
  words: { text: string; play: string };
  path: string;
  /** Further paths, and their names. */
  links: Record<string, string>;
  children: ComponentChildren;
}

function GameCard({ title, words, path, links, children }: GameCardProps): VNode {
  const site = useSite();
  return (
    <article class="home-game panel">
      <div class="home-glimpse" aria-hidden="true">{children}</div>
      <h2>{title}</h2>
      <p>{words.text}</p>
      <div class="row">
        <a class="button primary" href={pageUrl(site, path)}>{words.play}</a>
        {Object.entries(links).map(([path, name]) => (
          <a key={path} class="button quiet" href={pageUrl(site, path)}>{name}</a>
        ))}
      </div>
    </article>
  );
}

/** By the slug of the guide's page about each. */
const SHAPES = { debugging: REWIND, contests: TROPHY, sharing: LINK };

export function Features(): VNode {
  const site = useSite();
  const t = useStrings(homeStrings);
  return (
    <ul class="home-features" aria-label={t.more}>
      {Object.entries(t.features).map(([slug, { title, text }]) => (
        <li key={slug}>
          <a href={pageUrl(site, `/manual/guide/${slug}`)}>
            <Icon shape={SHAPES[slug as keyof typeof SHAPES]} />
            <strong>{title}</strong>
            <span class="muted">{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function ForTeachers(): VNode {
  const site = useSite();
  const t = useStrings(homeStrings).teachers;
  return (
    <section class="home-teachers panel">
      <div>
        <h2>{t.title}</h2>
        <p class="muted">{t.text}</p>
      </div>
      <div class="row">
        <a class="button" href={pageUrl(site, "/homework")}>{t.homework}</a>
        <a class="button" href={pageUrl(site, "/manual/guide/teachers")}>{t.guide}</a>
      </div>
    </section>
  );
}
