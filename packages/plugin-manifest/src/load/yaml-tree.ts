import { type Alias, isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";

const maxDepth = 32;
const maxValues = 20_000;
const maxExpandedSize = 2 * 2 ** 20;

export const tooDeep = `This is nested more than ${maxDepth} levels deep, or an alias holds itself. Flatten it.`;
export const tooMany = `This file holds more than ${maxValues} values, counting those that aliases repeat. Split it up.`;
export const quoteHint = 'Put text in "quotes" when it starts with * or holds ": " or {…}.';

/** A YAML value with where it stands. Aliases are expanded, so no two places share one. */
export interface Tree {
  offset: number;
  keyOffset?: number;
  value: string | number | boolean | null | Tree[] | Map<string, Tree>;
  /** A scalar as it was typed: `1.10`, where its value is 1.1. */
  typed?: string;
  /** Something in error was taken out of it. */
  wasCut?: boolean;
}

export type Refuse = (offset: number, message: string) => undefined;

/** Gives undefined once a limit is passed, which ends the whole walk. */
export function buildTree(
  root: ParsedNode,
  refuse: Refuse,
  onBareText: (node: Scalar.Parsed) => void,
): Tree | undefined {
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode | undefined>();
  let values = 0;
  let size = 0;

  function convert(node: ParsedNode, depth: number, isCopy: boolean): Tree | undefined {
    const offset = node.range[0];
    size += isScalar(node) ? node.source.length : 0;
    if (++values > maxValues) return refuse(offset, tooMany);
    if (depth > maxDepth) return refuse(offset, tooDeep);
    if (size > maxExpandedSize)
      return refuse(
        offset,
        `The aliases in this file expand to more than ${maxExpandedSize / 2 ** 20} MiB. Use fewer.`,
      );

    if (isAlias(node)) {
      if (!isCopy) targets.set(node, anchors.get(node.source));
      const target = targets.get(node);
      if (target) return convert(target, depth, true);
      if (!isCopy)
        refuse(offset, `*${node.source} reads as a YAML alias, and no anchor has that name. ${quoteHint}`);
      return { offset, value: null };
    }
    if (node.anchor && !isCopy) anchors.set(node.anchor, node);
    if (isScalar(node)) {
      if (node.type === "PLAIN" && typeof node.value === "string" && !isCopy) onBareText(node);
      const isJson = typeof node.value !== "number" || Number.isFinite(node.value);
      return { offset, value: isJson ? (node.value as Tree["value"]) : node.source, typed: node.source };
    }
    if (!isSeq(node)) return convertMap(node, depth, isCopy);
    const items: Tree[] = [];
    for (const item of node.items) {
      const tree = convert(item, depth + 1, isCopy);
      if (!tree) return undefined;
      items.push(tree);
    }
    return { offset, value: items };
  }

  function convertMap(node: YAMLMap.Parsed, depth: number, isCopy: boolean): Tree | undefined {
    const entries = new Map<string, Tree>();
    const merged: Tree[][] = [];
    for (const { key, value } of node.items) {
      const keyOffset = key.range[0];
      if (!isScalar(key) || key.source === "__proto__")
        return refuse(keyOffset, "This cannot be a key. Use plain text.");
      size += key.source.length;
      const tree = value ? convert(value, depth + 1, isCopy) : { offset: keyOffset, value: null, typed: "" };
      if (!tree) return undefined;
      if (key.source === "<<") merged.push(Array.isArray(tree.value) ? tree.value : [tree]);
      else if (!entries.has(key.source)) entries.set(key.source, { ...tree, keyOffset });
      else if (!isCopy)
        refuse(keyOffset, `The key ${JSON.stringify(key.source)} stands twice. Join the two or remove one.`);
    }
    for (const { offset, value } of merged.flat()) {
      if (!(value instanceof Map)) return refuse(offset, "<< merges only mappings.");
      for (const [key, tree] of value) if (!entries.has(key)) entries.set(key, tree);
    }
    return { offset: node.range[0], value: entries };
  }

  return convert(root, 0, false);
}

export function plainValue({ value }: Tree): unknown {
  if (value instanceof Map)
    return Object.fromEntries(Array.from(value, ([key, tree]) => [key, plainValue(tree)]));
  return Array.isArray(value) ? value.map(plainValue) : value;
}

export function childOf({ value }: Tree, step: PropertyKey): Tree | undefined {
  if (value instanceof Map) return value.get(String(step));
  return Array.isArray(value) ? value[Number(step)] : undefined;
}
