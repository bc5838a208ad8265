import { isObject, isString, type Fields } from "../wire/shapes.ts";

export interface ConfigOption {
  id: string;
  category: unknown;
  current: unknown;
  choices: (string | boolean)[];
}

/** The mode and config options as the agent last reported them. */
export class Settings {
  mode: string | undefined;
  options: ConfigOption[] = [];

  /** Takes a complete list of config options. */
  readOptions(list: unknown): void {
    if (!Array.isArray(list)) return;
    this.options = list.filter(isObject).map((option) => ({
      id: isString(option.id) ? option.id : "",
      category: option.category,
      current: option.currentValue,
      choices: option.type === "boolean" ? [true, false] : readChoices(option.options),
    }));
    const mode = this.find("mode")?.current;
    if (isString(mode)) this.mode = mode;
  }

  find(purpose: "mode" | "model"): ConfigOption | undefined {
    // Several options may share a category, and the category is optional.
    const named = this.options.find(({ id }) => id === purpose);
    return named ?? this.options.find(({ category }) => category === purpose);
  }
}

/** The given field of each object in a list. */
export function pluck(list: unknown, field: string): string[] {
  return objectsIn(list)
    .map((item) => item[field])
    .filter(isString);
}

function readChoices(list: unknown): string[] {
  return [...pluck(list, "value"), ...objectsIn(list).flatMap((group) => pluck(group.options, "value"))];
}

function objectsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}
