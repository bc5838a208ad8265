import { oneLine, thousands } from "@oz0/printable";
import type { SpendRow } from "../api/types.ts";
import { describeCost } from "../ui/cost.ts";

export function SpendTable({ heading, rows }: { heading: string; rows: SpendRow[] }) {
  return (
    <table>
      <thead>
        <tr>
          {[heading, "Calls", "Tokens", "Cost"].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.key}>
            <th scope="row">{oneLine(row.key)}</th>
            <td>{thousands(row.calls)}</td>
            <td>{thousands(row.input_tokens + row.output_tokens)}</td>
            <td>{describeCost(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
