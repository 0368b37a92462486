import type { ComponentChildren } from "preact";
import { Reference } from "../ui/reference.js";
import { Scroller } from "../ui/scroller.js";
import "./charts.css";

interface Props {
  label: string;
  columns: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ComponentChildren[])[];
}

/** A table of figures, which scrolls if it must. */
export function Figures({ label, columns, rows }: Props) {
  return (
    <Scroller label={label} class="figures-box">
      <table class="figures">
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** The same, out of sight until asked for. */
export function MoreFigures(props: Props) {
  return (
    <Reference title={props.label}>
      <Figures {...props} />
    </Reference>
  );
}
