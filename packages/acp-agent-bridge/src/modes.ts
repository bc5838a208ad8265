import type { SessionConfigOption, SessionModeState } from "@agentclientprotocol/sdk";
import type { Session } from "./backend.ts";
import { InvalidInputError } from "./errors.ts";

const optionId = "mode";

/** Older editors know `modes` and newer ones prefer `configOptions`, so a mode is offered both ways. */
export function modeOption({ currentModeId, availableModes }: SessionModeState): SessionConfigOption {
  return {
    id: optionId,
    name: "Mode",
    category: "mode",
    type: "select",
    currentValue: currentModeId,
    options: availableModes.map(({ id, name, description }) => ({ value: id, name, description })),
  };
}

export function setModeOption(session: Session, configId: string, value: unknown): SessionModeState {
  if (configId === optionId) return chooseMode(session, value);
  throw new InvalidInputError(`This session has no option ${JSON.stringify(configId)}.`);
}

export function chooseMode({ modes }: Session, id: unknown): SessionModeState {
  if (!modes) throw new InvalidInputError("This session has no modes.");
  const mode = modes.availableModes.find((available) => available.id === id);
  if (!mode) {
    const choices = modes.availableModes.map((available) => available.id).join(", ");
    throw new InvalidInputError(`There is no mode ${JSON.stringify(id)}. Choose from: ${choices}.`);
  }
  modes.currentModeId = mode.id;
  return modes;
}
