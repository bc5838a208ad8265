import type { Command } from "commander";

// The help of a command, or of a group, shows each line that uses it.
const examples = `
oz0 demo
oz0 doctor
oz0 run goose "fix the failing test" --model openai/gpt-5
oz0 run reviewer - --plugin ./team --max-cost 0.50 --on-approval deny --json < change.diff
oz0 run goose "update the lock file" --repo https://git.example.com/app.git --deliver 'oz0/\${job}'
oz0 acp goose --model openai/gpt-5 --print-config zed
acpx --agent "oz0 acp reviewer --max-cost 0.50 --on-approval deny" exec "review the last commit"
oz0 job list --limit 10
oz0 job show job_fc62437bce0e --json
oz0 job watch job_fc62437bce0e
oz0 job trace job_fc62437bce0e --json > events.jsonl
oz0 job diff job_fc62437bce0e > fix.patch
oz0 job undo job_fc62437bce0e
oz0 job cancel job_fc62437bce0e
oz0 job send job_fc62437bce0e "now add a test"
oz0 job resume job_fc62437bce0e
oz0 job prune --older-than 7d --dry-run
oz0 approvals list
oz0 approvals approve ask_3f9c1a27b6d0
oz0 approvals approve ask_3f9c1a27b6d0 --usd 2
oz0 approvals answer ask_3f9c1a27b6d0 green
oz0 approvals deny ask_3f9c1a27b6d0 --reason "Use the staging database."
oz0 routine list
oz0 routine fire morning-triage --shadow
oz0 event send ci-finished --data '{"passed": true}'
oz0 provider set google --preset google
oz0 provider set local --base-url http://localhost:8000/v1 --format openai-chat --price qwen3=0/0
oz0 provider list
oz0 provider remove local
oz0 secret set OPENAI_API_KEY
oz0 secret set GIT_TOKEN < token.txt
oz0 secret list
oz0 secret remove GIT_TOKEN
oz0 alias set coding openai/gpt-5
oz0 alias list
oz0 alias remove coding
oz0 quota set monthly --usd 200 --per month
oz0 quota set busy-goose --tokens 5000000 --per hour --agent goose
oz0 quota list
oz0 quota remove monthly
oz0 kill-switch on
oz0 kill-switch on --provider openai
oz0 kill-switch off --provider openai
oz0 kill-switch list
oz0 spend --by model
oz0 policy set policy.yaml
oz0 policy list
oz0 policy remove
oz0 plugin init team
oz0 plugin lint team
oz0 plugin add team
oz0 plugin add https://git.example.com/team-rules.git#v2
oz0 plugin list
oz0 plugin remove team
oz0 harness list
oz0 harness install codex
oz0 harness verify my-agent --plugin ./team
oz0 serve
oz0 serve --port 8080 --concurrency 4 --folder acme=/srv/acme/shop
oz0 token create --role approver --name on-call --expires 90d
oz0 token list
oz0 token remove on-call
oz0 webhook set https://example.com/oz0
oz0 webhook list
oz0 webhook remove
oz0 node list
oz0 node drain build-1
oz0 node remove build-1
OZ0_DATABASE_URL=postgres://oz0@db.example.com/oz0 oz0 store copy
eval "$(oz0 completion bash)"   # in ~/.bashrc
eval "$(oz0 completion zsh)"    # in ~/.zshrc, after compinit
oz0 completion fish | source    # in ~/.config/fish/config.fish
`;

const FIRST_STEPS = 3;

/** The end of a command's help. */
export function describeExamples(command: Command): string {
  const lines = examples.trim().split("\n");
  const use = new RegExp(`${pathOf(command)}( |$)`);
  const shown = command.parent ? lines.filter((line) => use.test(line)) : lines.slice(0, FIRST_STEPS);
  return ["\nExamples:", ...shown].join("\n  ");
}

/** The words that name a command, such as `oz0 job list`. */
export function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}
