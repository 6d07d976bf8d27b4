// A SPIR-V module's instructions, decoded from its words by the grammar alone.
import { disassemble } from '@shader/spirv/text';

export interface Line {
  /** Empty if the instruction has no result. */
  id: string;
  op: string;
  operands: string[];
}

export class Listing {
  readonly lines: Line[];
  private readonly definitions = new Map<string, Line>();
  private readonly decorations = new Map<string, Map<string, string>>();

  constructor(words: Uint32Array | Uint8Array) {
    const rows = disassemble(words, { rawIds: true }).match(/^ *[%O](?:"(?:[^"\\]|\\[^])*"|[^\n"])*/gm) ?? [];
    this.lines = rows.map((row) => {
      const tokens = row.match(/"(?:[^"\\]|\\[^])*"|\S+/g) as string[];
      const [op, ...operands] = tokens[1] === '=' ? tokens.slice(2) : tokens;
      return { id: tokens[1] === '=' ? tokens[0] : '', op: op.slice(2), operands };
    });
    for (const line of this.lines) this.note(line);
  }

  all(op: string): Line[] {
    return this.lines.filter((line) => line.op === op);
  }

  at(id: string): Line {
    return this.definitions.get(id) as Line;
  }

  /** Each decoration of an id or member with its operands. `Name` counts as one. */
  decorationsOf(id: string, member?: number | string): Map<string, string> {
    const key = member === undefined ? id : `${id}.${member}`;
    if (!this.decorations.has(key)) this.decorations.set(key, new Map());
    return this.decorations.get(key) as Map<string, string>;
  }

  private applyGroup(group: string, id: string, member?: string): void {
    for (const [name, value] of this.decorationsOf(group)) this.decorationsOf(id, member).set(name, value);
  }

  private note(line: Line): void {
    const [target, ...rest] = line.operands;
    if (line.id) this.definitions.set(line.id, line);
    if (line.op === 'Decorate') this.decorationsOf(target).set(rest[0], rest.slice(1).join(' '));
    if (line.op === 'MemberDecorate') this.decorationsOf(target, rest[0]).set(rest[1], rest.slice(2).join(' '));
    if (line.op === 'GroupDecorate') for (const id of rest) this.applyGroup(target, id);
    if (line.op === 'GroupMemberDecorate')
      for (let at = 0; at < rest.length; at += 2) this.applyGroup(target, rest[at], rest[at + 1]);
    if (line.op === 'Name' && rest[0] !== '""') this.decorationsOf(target).set('Name', rest[0]);
    if (line.op === 'MemberName' && rest[1] !== '""') this.decorationsOf(target, rest[0]).set('Name', rest[1]);
  }
}
