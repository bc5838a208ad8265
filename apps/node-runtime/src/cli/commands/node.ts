import { count } from "@oz0/printable";
import type { Command } from "commander";
import { drainNode, listNodes, removeNode } from "../../control/operations/nodes.ts";
import { addRemove, command, withClient } from "../action.ts";
import { show, showList } from "../view/output.ts";

export function addNode(program: Command): void {
  const node = program.command("node").description("see, drain and remove the machines that run oz0 serve");

  command(node, "list", "list the nodes").action(
    withClient(async (client, options) => {
      showList(options, await client.call(listNodes, {}), "No nodes yet. Start one with oz0 serve.", {
        NODE: (row) => row.name,
        STATE: (row) => `${row.up ? "up" : "down"}${row.draining ? ", draining" : ""}`,
        BUSY: (row) => `${row.busy}/${row.slots}`,
        UNFINISHED: (row) => String(row.unfinished),
        SANDBOX: (row) => `tier ${row.sandbox}`,
        VERSION: (row) => row.version,
        LABELS: (row) => row.labels.join(", "),
      });
    }),
  );

  command(node, "drain <name>", "give a node no new jobs; those that began there go on there")
    .option("--undo", "give it jobs again")
    .action(
      withClient<{ undo?: true }, [string]>(async (client, options, name) => {
        const drained = await client.call(drainNode, { name, undo: options.undo });
        const left = `It is home to ${count(drained.unfinished, "unfinished job")}.`;
        show(
          options,
          drained,
          options.undo ? `${name} takes jobs again.` : `${name} takes no new jobs. ${left}`,
        );
      }),
    );

  addRemove(node, "node", removeNode);
}
