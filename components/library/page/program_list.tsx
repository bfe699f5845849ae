import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageUrl } from "../../../content/site.ts";
import { libraryStrings } from "../../../content/strings/library.ts";
import { libraryPageStrings } from "../../../content/strings/library_page.ts";
import { GAME_IDS, type GameId } from "../../../engine/game_id.ts";
import { savedPrograms } from "../../../services/library/library.ts";
import { searchPrograms } from "../../../services/library/search.ts";
import { useSite, useStrings } from "../../site.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { SearchField } from "../search_field.tsx";
import { GameMark } from "./game_mark.tsx";
import { ProgramRow } from "./program_row.tsx";

const PAGE = 50;
const FILTERS = ["all", ...GAME_IDS] as const;

export function ProgramList(): VNode {
  const t = useStrings(libraryPageStrings);
  const { nothingFound, showMore } = useStrings(libraryStrings);
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<GameId | "all">("all");
  const [shown, setShown] = useState(PAGE);
  if (savedPrograms().length === 0) return <Empty />;

  const found = searchPrograms(savedPrograms(filter === "all" ? undefined : filter), query);
  const options = FILTERS.map((value) => ({ value, label: t.games[value] }));
  return (
    <section class="panel stack" aria-label={t.programs}>
      <div class="library-filters">
        <SearchField query={query} onChange={setQuery} />
        <Segmented<GameId | "all">
          label={t.game}
          hideLabel
          options={options}
          value={filter}
          onChange={setFilter}
        />
      </div>
      {found.length === 0
        ? <p class="muted" role="status">{nothingFound}</p>
        : (
          <ul class="program-list">
            {found.slice(0, shown).map((program) => (
              <ProgramRow key={program.id} program={program} />
            ))}
          </ul>
        )}
      {found.length > shown && (
        <button
          type="button"
          class="button"
          onClick={() => setShown(shown + PAGE)}
        >
          {showMore}
        </button>
      )}
    </section>
  );
}

function Empty(): VNode {
  const site = useSite();
  const t = useStrings(libraryPageStrings);
  return (
    <section class="panel stack library-empty">
      <h2>{t.empty}</h2>
      <p class="muted">{t.emptyHint}</p>
      <div class="library-starts">
        {GAME_IDS.map((game) => (
          <a key={game} class="button" href={pageUrl(site, `/${game}`)}>
            <GameMark game={game} />
            {t.start[game]}
          </a>
        ))}
      </div>
    </section>
  );
}
