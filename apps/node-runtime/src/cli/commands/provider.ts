import type { Price } from "@oz0/llm-proxy/basics";
import { type Command, InvalidArgumentError } from "commander";
import { listProviders, removeProvider, setProvider } from "../../control/operations/providers.ts";
import { addRemove, command, withClient } from "../action.ts";
import { show, showList } from "../view/output.ts";

interface ProviderFlags {
  preset?: string;
  baseUrl?: string;
  format?: string[];
  secret?: string;
  price?: Record<string, Price>;
}

export function addProvider(program: Command): void {
  const provider = program.command("provider").description("say where models are served and what they cost");

  command(provider, "set <name>", "add or replace a provider; without --preset or --base-url, change it")
    .option("--preset <name>", "openai, anthropic, google, openrouter or ollama")
    .option("--base-url <url>", "what the vendor's SDK takes: with /v1 for OpenAI's formats")
    .option("--format <formats...>", "openai-chat, openai-responses, anthropic-messages, google-generate")
    .option("--secret <name>", "the secret, or variable, that holds its key")
    .option("--price <model=in/out...>", "USD per million input and output tokens", parsePrice)
    .action(
      withClient<ProviderFlags, [string]>(async (client, flags, name) => {
        const { preset, baseUrl: base_url, format: formats, secret, price: prices } = flags;
        const change = { name, preset, base_url, formats, secret, prices };
        const { lacks_key, ...set } = await client.call(setProvider, change);
        const next = lacks_key ? ` Give it its key with: oz0 secret set ${set.secret}` : "";
        const keyless = set.secret ? "" : " It is sent no key. If it needs one, name it with --secret.";
        show(flags, set, `${name} is at ${set.base_url}.${next}${keyless}`);
      }),
    );

  command(provider, "list", "list the providers").action(
    withClient(async (client, options) => {
      showList(options, await client.call(listProviders, {}), "", {
        PROVIDER: (row) => row.name,
        "BASE URL": (row) => row.base_url,
        FORMATS: (row) => row.formats.join(","),
        SECRET: (row) => row.secret ?? "-",
        PRICES: (row) =>
          Object.entries(row.prices)
            .map(([model, { input, output }]) => `${model}=${input}/${output}`)
            .join(" "),
      });
    }),
  );

  addRemove(provider, "provider", removeProvider);
}

function parsePrice(text: string, earlier: Record<string, Price> = {}): Record<string, Price> {
  const [, model, input, output] =
    /^(\S+)=(\d{1,6}(?:\.\d*)?|\.\d+)\/(\d{1,6}(?:\.\d*)?|\.\d+)$/.exec(text) ?? [];
  if (!model)
    throw new InvalidArgumentError("Write MODEL=IN/OUT in USD per million tokens, such as gpt-5=1.25/10.");
  return { ...earlier, [model]: { input: Number(input), output: Number(output) } };
}
