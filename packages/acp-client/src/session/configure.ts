import { Fault, quote } from "../errors.ts";
import type { SessionOptions } from "../types.ts";
import { fieldsOf, isString, type Fields } from "../wire/shapes.ts";
import { choose, type Ask } from "./handshake.ts";
import { pluck, type ConfigOption, type Settings } from "./settings.ts";

interface Target {
  /** Adds the session's id to each request. */
  ask: Ask;
  /** The answer to `session/new` or `session/load`. */
  offer: Fields;
  settings: Settings;
}

/** The model goes first, as it decides which options exist. The mode goes last, so that nothing resets it. */
export async function configure(target: Target, { model, config = {}, mode }: SessionOptions): Promise<void> {
  const { settings, offer } = target;
  settings.readOptions(offer.configOptions);
  const { currentModeId } = fieldsOf(offer.modes);
  if (isString(currentModeId)) settings.mode = currentModeId;

  if (model) await selectModel(target, model);
  for (const [id, value] of Object.entries(config)) {
    const ids = settings.options.map((option) => option.id);
    const option = settings.options[ids.indexOf(choose("config option", id, ids))]!;
    if (mode !== undefined && option === settings.find("mode") && value !== mode) {
      throw new Fault(`cannot have its mode both pinned to ${quote(mode)} and configured as ${quote(value)}`);
    }
    await setOption(target, option, String(value));
  }
  if (mode !== undefined) await pinMode(target, mode);
}

async function selectModel(target: Target, { name, provider }: NonNullable<SessionOptions["model"]>) {
  const option = target.settings.find("model");
  // Some agents list their models apart from the config options.
  const listed = fieldsOf(target.offer.models);
  const current = option ? option.current : listed.currentModelId;
  const fitting = [current, ...(option?.choices ?? pluck(listed.availableModels, "modelId"))]
    .filter(isString)
    .filter((value) => value === name || value.endsWith(`/${name}`));
  // The current one wins: its provider is the one that the agent was set up with.
  if (fitting[0] === undefined || fitting[0] === current) return;
  const modelId = [`${provider}/${name}`, name].find((value) => fitting.includes(value)) ?? fitting[0];
  await (option ? setOption(target, option, modelId) : target.ask("session/set_model", { modelId }));
}

async function pinMode(target: Target, mode: string): Promise<void> {
  const { ask, offer, settings } = target;
  const modes = pluck(fieldsOf(offer.modes).availableModes, "id");
  const viaOption = modes.length === 0 && settings.find("mode");
  if (!viaOption) await ask("session/set_mode", { modeId: choose("mode", mode, modes) });
  // An option left at the old mode would look like a change in the agent's next list of options.
  const option = settings.find("mode");
  if (option && (viaOption || (option.current !== mode && option.choices.includes(mode)))) {
    await setOption(target, option, mode);
  }
  settings.mode = mode;
}

async function setOption({ ask, settings }: Target, { id, choices }: ConfigOption, wanted: string) {
  const value = choose(id, wanted, choices);
  const type = typeof value === "boolean" ? "boolean" : undefined;
  const { configOptions } = await ask("session/set_config_option", { configId: id, type, value });
  if (!Array.isArray(configOptions)) return;
  settings.readOptions(configOptions);
  const kept = settings.options.find((option) => option.id === id)?.current;
  if (kept !== value) throw new Fault(`left its ${id} at ${quote(kept)} when told to use ${quote(value)}`);
}
