import { type CharacterSheet, Stat, type StatExplanation } from "@rpg/characters";
import type { ComponentChildren } from "preact";
import { Gauge } from "../ui/gauge.js";

const STATS = [
  ["strength", "STR"],
  ["intelligence", "INT"],
  ["agility", "AGI"],
  ["defense", "DEF"],
] as const;

const MAX_ENTRIES = 30;

/** A character as the script leaves it. */
export function Sheet({ sheet }: { sheet: CharacterSheet }) {
  const { name, title, level, health, mana, experience, nextLevelAt, stats } = sheet;
  return (
    <article class="card stack sheet" aria-label={name}>
      <div>
        <h3>{name}</h3>
        <p class="muted">
          {title}, level {level} {health === 0 && <b class="defeated">Defeated</b>}
        </p>
      </div>
      <div class="gauges">
        <Gauge tone="health" label="Health" value={health} max={stats.maxHealth.value} />
        <Gauge tone="mana" label="Mana" value={mana} max={stats.maxMana.value} />
        {nextLevelAt !== undefined && (
          <Gauge tone="experience" label="Experience" value={experience} max={nextLevelAt} />
        )}
      </div>
      <dl class="stats">
        {STATS.map(([stat, short]) => (
          <div key={stat}>
            <dt>
              <abbr title={stat}>{short}</abbr>
            </dt>
            <dd>
              {stats[stat].value} <Change {...stats[stat]} />
            </dd>
          </div>
        ))}
      </dl>
      <Tags
        label="Stats"
        entries={Object.values(stats)
          .filter(({ stat }) => !Object.hasOwn(Stat, stat))
          .map((each) => [`${each.stat} ${each.value}`, <Change key={each.stat} {...each} />])}
      />
      <Tags label="Equipment" entries={sheet.equipment.map((item) => [item.name, item.slot])} />
      <Tags
        label="Abilities"
        entries={sheet.abilities.map((ability) => [ability.name, `${ability.manaCost} mana`])}
      />
      <Tags
        label="Effects"
        entries={sheet.effects.map((effect) => [effect.name, describeDuration(effect.turnsLeft)])}
      />
    </article>
  );
}

function describeDuration(turnsLeft: number): string {
  if (turnsLeft === Infinity) return "until cured";
  return `${turnsLeft.toLocaleString("en")} ${turnsLeft === 1 ? "turn" : "turns"} left`;
}

/** What modifiers add to a stat, or take from it. */
function Change({ value, base }: StatExplanation) {
  if (value === base) return null;
  return value > base ? (
    <small class="bonus">+{value - base}</small>
  ) : (
    <small class="penalty">−{base - value}</small>
  );
}

function Tags({
  label,
  entries,
}: {
  label: string;
  entries: readonly [name: string, detail: ComponentChildren][];
}) {
  if (entries.length === 0) return null;
  return (
    <div class="tags">
      <h4>{label}</h4>
      <ul>
        {entries.slice(0, MAX_ENTRIES).map(([name, detail], index) => (
          <li key={index}>
            {name} <span>{detail}</span>
          </li>
        ))}
        {entries.length > MAX_ENTRIES && <li>{entries.length - MAX_ENTRIES} more</li>}
      </ul>
    </div>
  );
}
