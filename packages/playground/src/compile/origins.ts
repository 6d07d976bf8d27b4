// Which part of the source each part of the output comes from. The writers of text report that as origins.
import { forEachInstruction, type Module, type Origin, parse, type Position } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import type { Mapping } from './result.js';
import { headerWords, type SourceText } from './source-text.js';

/** An origin reaches to the next one, or to the end of its line. */
export function toMappings(output: string, origins: readonly Origin[], text: SourceText): Mapping[] {
  const lineEnds = [-1, ...Array.from(output.matchAll(/\n|$/g), ({ index }) => index)];
  const starts = origins.map(({ line, column }) => lineEnds[line - 1] + column);
  return origins.flatMap((origin, index) => {
    const source = origin.source && text.spanAt(origin.source);
    const to = Math.min(starts[index + 1] ?? Infinity, lineEnds[origin.line]);
    return source && starts[index] < to ? [{ output: { from: starts[index], to }, source }] : [];
  });
}

/**
 * `withLines` is the module of the assembly, written again with `OpLine`. Apart from those, the functions of both have
 * the same instructions, which take a line each and end the text.
 */
export function spirvOrigins(assembly: string, withLines: Uint32Array): Origin[] {
  const sources: Origin['source'][] = [];
  let source: Origin['source'];
  for (let offset = headerWords; offset < withLines.length; offset += withLines[offset] >>> 16) {
    const opcode = withLines[offset] & 0xffff;
    if (opcode === Opcode.Line) source = { line: withLines[offset + 2], column: withLines[offset + 3] };
    else if (opcode === Opcode.NoLine || opcode === Opcode.Label || opcode === Opcode.FunctionEnd) source = undefined;
    const isDebug = opcode === Opcode.Line || opcode === Opcode.NoLine;
    if (!isDebug && (sources.length > 0 || opcode === Opcode.Function)) sources.push(source);
  }
  const lines = assembly.trimEnd().split('\n');
  const first = lines.length - sources.length;
  return sources.map((each, index) => originAt(first + index + 1, lines, each));
}

/** The text reads back as a module of the same shape, whose positions are in the text. */
export function irOrigins(text: string, module: Module): Origin[] {
  const lines = text.split('\n');
  const sources = positionsOf(module);
  return positionsOf(parse(text))
    .flatMap((place, index) => (place?.line ? [originAt(place.line, lines, sources[index])] : []))
    .sort((a, b) => a.line - b.line);
}

function positionsOf(module: Module): (Position | undefined)[] {
  const positions = module.globals.map(({ position }) => position);
  for (const { position, body } of module.functions) {
    positions.push(position);
    forEachInstruction(body, (instruction) => positions.push(instruction.position));
  }
  return positions.map((position) => module.locate(position));
}

function originAt(line: number, lines: readonly string[], place: Position | undefined): Origin {
  const source = place?.line ? { line: place.line, column: place.column ?? 1 } : undefined;
  return { line, column: (lines[line - 1] ?? '').search(/\S|$/) + 1, source };
}
