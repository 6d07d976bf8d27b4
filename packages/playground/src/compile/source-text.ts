import { read } from '@shader/compiler';
import { lineBreak, Lines, type Module, parse, type Position } from '@shader/ir';
import { assemble } from '@shader/spirv/text';
import type { Source } from '../project.js';
import type { Span } from './result.js';

export const headerWords = 5;

/** Strings and comments, which are skipped, and instructions, each with its result. */
const assemblyTokens = /"(?:\\[^]|[^"\\])*"|;.*|(?<instruction>(?:%[^\s=;]+\s*=\s*)?Op[A-Z]\w*)|[^\s;"]+/g;

/** The editor's text: it reads as a module, and the compiler's positions are found in it. */
export class SourceText {
  private words: Uint32Array | undefined;
  private lineStarts: number[] | undefined;
  private instructionSpans: Map<number, Span> | undefined;

  constructor(private readonly source: Source) {}

  /** Gives the function that reads the module. Assembling comes first, so that it is not timed as compiling. */
  reader(): () => Module {
    const { language, text } = this.source;
    if (language === 'ir') return () => parse(text);
    if (language === 'wgsl') return () => read(text);
    const words = (this.words = assemble(text, { preserveNumericIds: true }));
    return () => this.withAssemblyLines(read(words));
  }

  spanOf(position: Position | undefined): Span | undefined {
    if (!position) return undefined;
    // A line in assembled SPIR-V is from its debug information, and so of another text.
    if (this.words) return (this.instructionSpans ??= this.findInstructions(this.words)).get(position.wordOffset ?? -1);
    return this.spanAt(position);
  }

  /** By its line and column. */
  spanAt(position: Position): Span | undefined {
    const { text } = this.source;
    this.lineStarts ??= findLineStarts(text);
    const start: number | undefined = this.lineStarts[(position.line ?? 0) - 1];
    if (start === undefined) return undefined;
    const from = Math.min(start + (position.column ?? 1) - 1, text.length);
    return { from, to: Math.min(from + (position.length ?? tokenLength(text, from)), text.length) };
  }

  /** Makes the module's lines those of the assembly, in place of any that its debug information has. */
  private withAssemblyLines(module: Module): Module {
    const lines = new Lines(this.source.text, undefined);
    const locate = (position: number): Position | undefined => {
      const { wordOffset } = module.locate(position) ?? {};
      const span = this.spanOf({ wordOffset });
      return span && { ...lines.positionOf(span.from), wordOffset };
    };
    return { ...module, locate };
  }

  /** By word offset. It is empty if the text spells an instruction as raw words, and so cannot be paired off. */
  private findInstructions(words: Uint32Array): Map<number, Span> {
    const spans = new Map<number, Span>();
    let offset = headerWords;
    for (const { 0: token, index, groups } of this.source.text.matchAll(assemblyTokens)) {
      if (!groups?.instruction) continue;
      spans.set(offset, { from: index, to: index + token.length });
      offset += words[offset] >>> 16;
    }
    return offset === words.length ? spans : new Map();
  }
}

function findLineStarts(text: string): number[] {
  // The readers do not count a byte-order mark.
  const first = text.startsWith('\ufeff') ? 1 : 0;
  return [first, ...Array.from(text.matchAll(lineBreak), (match) => match.index + match[0].length)];
}

/** Of the name, number or operator at an offset. */
function tokenLength(text: string, offset: number): number {
  const token = /[%$@]?\p{XID_Continue}+|[-+*/%&|^<>=!]+|\S/uy;
  token.lastIndex = offset;
  return token.exec(text)?.[0].length ?? 0;
}
