import "./gauge.css";

interface Props {
  label: string;
  value: number;
  max: number;
  tone: "fighter1" | "fighter2" | "health" | "mana" | "experience";
}

/** A tie goes to the even digit, as it does in a transcript. */
const short = (value: number) =>
  value.toLocaleString("en", { maximumFractionDigits: 1, roundingMode: "halfEven" });

/** A bar under its name and its figures, which say all that it shows. */
export function Gauge({ label, value, max, tone }: Props) {
  return (
    <div class={`gauge ${tone}`}>
      <p>
        <span>{label}</span> <b>{`${short(value)} / ${short(max)}`}</b>
      </p>
      <div class="gauge-track">
        <div style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 0}%` }} />
      </div>
    </div>
  );
}
