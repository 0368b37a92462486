import { figure, Guide, Plot } from "../../charts/plot.js";
import { Series } from "../../charts/series.js";
import type { Search, Verdict } from "./find-balance.js";

interface Props {
  search: Search;
  /** Once the search is over. */
  verdict: Verdict | undefined;
  /** What the values are of. */
  number: string;
}

/** The heroes' chance against the number. A whisker is a 95% interval: long where few battles were enough. */
export function BalanceChart({ search: { tried, chance }, verdict, number }: Props) {
  return (
    <Plot
      summary={`Chart of the heroes' chance against the ${number}. The table below has its figures.`}
      label={number}
      from={tried[0].value}
      to={tried[tried.length - 1].value}
      isWhole
      highest={1}
    >
      {(scale) => (
        <>
          <line
            class="balance-wanted"
            x1={scale.left}
            x2={scale.right}
            y1={scale.y(chance)}
            y2={scale.y(chance)}
          />
          {tried.map(({ value, interval: { low, high } }) => (
            <path
              key={value}
              class="balance-whisker"
              d={`M${scale.x(value)} ${scale.y(low)}V${scale.y(high)}`}
            />
          ))}
          {verdict?.reachable && (
            <Guide scale={scale} at={verdict.nearest.value} label={figure(verdict.nearest.value)} />
          )}
          <Series
            index={0}
            points={tried.map(({ value, heroesWin }) => [scale.x(value), scale.y(heroesWin)])}
          />
        </>
      )}
    </Plot>
  );
}
