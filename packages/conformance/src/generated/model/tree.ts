// A generated program is a tree of templates. Whatever makes a construct well defined, such as the mask on a shift
// count or the step of a loop, is part of its template. So any statement can be dropped, and any value replaced by
// another of its type, without making the program's results undefined.
import type { Type } from './types.js';

export interface Node {
  /** Source text, in which `$0`, `$1` and so on stand for the children. A block has none. */
  readonly template?: string;
  readonly children: readonly Node[];
  /** Only values have one. The target of an assignment is no value. */
  readonly type?: Type;
  /** WGSL makes errors of many operations on constants that it defines on other values. */
  readonly isConstant?: boolean;
}

export interface Value extends Node {
  readonly type: Type;
}

/** Nodes, each with the one to print in its place. */
export type Edits = ReadonlyMap<Node, Node>;

export function node(template: string, ...children: Node[]): Node {
  return { template, children };
}

export function value(type: Type, template: string, ...children: Node[]): Value {
  return { template, children, type };
}

export function block(statements: readonly Node[]): Node {
  return { children: statements };
}

/** `$0, $1, $2` for three children. */
export function placeholders(count: number): string {
  return Array.from({ length: count }, (_, index) => `$${index}`).join(', ');
}

export function edited(original: Node, edits: Edits): Node {
  const replacement = edits.get(original);
  return replacement ? edited(replacement, edits) : original;
}

export function textOf(original: Node, edits: Edits): string {
  const { template, children } = edited(original, edits);
  if (template === undefined) return children.map((child) => textOf(child, edits)).join('\n');
  return template.replace(/\$(\d+)/g, (_, index: string) => textOf(children[Number(index)], edits));
}

/** The program's text, indented by its braces. */
export function print(root: Node, edits: Edits = new Map()): string {
  let depth = 0;
  let text = '';
  for (const line of textOf(root, edits).split('\n').filter(Boolean)) {
    if (line.startsWith('}')) depth--;
    text += `${'  '.repeat(depth)}${line}\n`;
    if (line.endsWith('{')) depth++;
  }
  return text;
}
