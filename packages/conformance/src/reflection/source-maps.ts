// Judges the source map of our HLSL, as Mozilla's library reads it. What a statement of the HLSL comes from is found
// without any position: `probe = N;` is put before statement N of the WGSL, on its line, and shows up in the HLSL just
// before the code of that statement.
import { compile } from '@shader/compiler';
import { lineBreak } from '@shader/ir';
import { createSourceMap } from '@shader/source-map';
import { SourceMapConsumer } from 'source-map-js';
import { allOverridesOf, type Shader } from '../shaders/shader.js';
import { type Outcome, outcomeOfError, passedUnless, setAside } from './outcome.js';
import { findStatements, type SourceStatement } from './statements.js';

const probe = 'source_map_probe';
const probeLine = new RegExp(`^${probe} = (\\d+);$`);

/** A statement of the HLSL. */
interface Written {
  readonly text: string;
  /** The line that the map gives. */
  readonly line: number | null;
  /** What the probes say that it comes from. Before the first probe that is the function, unless it is empty. */
  owner: SourceStatement | undefined;
}

export function checkSourceMaps(shaders: readonly Shader[]): { files: Outcome[]; statements: Outcome[] } {
  const statements: Outcome[] = [];
  const files = shaders.map((shader) => {
    try {
      const judged = judge(shader);
      for (const outcome of judged) statements.push(outcome);
      if (judged.length === 0) return setAside(shader.name, 'its HLSL has no statement');
      return passedUnless(shader.name, judged.find(({ verdict }) => verdict === 'failed')?.message ?? '');
    } catch (error) {
      return outcomeOfError(shader.name, error);
    }
  });
  return { files, statements };
}

function judge(shader: Shader): Outcome[] {
  const text = shader.wgsl?.text as string;
  const write = (source: string, statements: readonly SourceStatement[]): Written[] => {
    const options = { to: 'hlsl', shaderModel: '6.8', overrides: allOverridesOf(shader), origins: true } as const;
    const output = compile(source, options);
    return readBack(output.code, new SourceMapConsumer({ ...createSourceMap(output), version: '3' }), statements);
  };
  const plain = write(text, []);
  const statements = findStatements(text);
  const probed = write(withProbes(text, statements), statements);
  // Where the probes change no other code, it is the map of the shader as it stands that is judged.
  const isSame = plain.length === probed.length && plain.every((each, index) => each.text === probed[index].text);
  const source = new SourceText(text, statements);
  return probed.map((written, index) => {
    const { line } = isSame ? plain[index] : written;
    const expected = written.owner ? `from line ${source.lineOf(written.owner.start)}` : 'from an empty function';
    // A temporary with no value yet says nothing of itself, and goes by the statement that fills it.
    const telling = /^\w+ _\d+;$/.test(written.text) ? probed[index + 1].text : written.text;
    const problem = source.explains({ ...written, text: telling, line })
      ? ''
      : `'${written.text}', ${expected}, maps to ${line}`;
    return passedUnless(shader.name, problem);
  });
}

function withProbes(text: string, statements: readonly SourceStatement[]): string {
  let probed = '';
  let end = 0;
  for (const [index, { start, parent }] of statements.entries()) {
    if (!parent) continue;
    probed += `${text.slice(end, start)}${probe} = ${index}; `;
    end = start;
  }
  return `${probed}${text.slice(end)}\nvar<private> ${probe}: i32;`;
}

/** The statements of the functions that the source has, which are those with a mapped header or a probe. */
function readBack(code: string, map: SourceMapConsumer, statements: readonly SourceStatement[]): Written[] {
  const written: Written[] = [];
  /** For each depth of indentation, the last probe. */
  let owners: (SourceStatement | undefined)[] = [];
  let isInSource = false;
  let functionStart = 0;
  for (const [index, whole] of code.split('\n').entries()) {
    const column = whole.search(/\S|$/);
    const text = whole.slice(column).replace(/^} /, '');
    const { line } = map.originalPositionFor({ line: index + 1, column: whole.length - text.length });
    const depth = column / 4;
    const [, number] = probeLine.exec(text) ?? [];
    if (depth === 0) [owners, isInSource, functionStart] = [[], line !== null, written.length];
    owners = owners.slice(0, depth + 1);
    if (number) {
      const probed = statements[Number(number)];
      if (!owners.some(Boolean)) for (const early of written.slice(functionStart)) early.owner = probed.parent;
      [owners[depth], isInSource] = [probed, true];
    } else if (isInSource && depth > 0 && !/^(}|else {)$/.test(text))
      written.push({ text, line, owner: owners.findLast(Boolean) });
  }
  return written;
}

class SourceText {
  private readonly lineStarts: number[];
  /** The statements that have a token of their own on each line. */
  private readonly onLine = new Map<number, Set<SourceStatement>>();

  constructor(text: string, statements: readonly SourceStatement[]) {
    this.lineStarts = [0, ...Array.from(text.matchAll(lineBreak), (match) => match.index + match[0].length)];
    for (const statement of statements) {
      for (const line of statement.tokens.map(({ start }) => this.lineOf(start)))
        this.onLine.set(line, (this.onLine.get(line) ?? new Set<SourceStatement>()).add(statement));
    }
  }

  lineOf(offset: number): number {
    return this.lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  explains({ text, line, owner }: Written): boolean {
    return [...(this.onLine.get(line ?? 0) ?? [])].some(
      (mapped) => mapped === owner || (!owner && !mapped.parent) || isMovedFrom(mapped, text, owner),
    );
  }
}

/** Whether a statement of the HLSL is one that stands apart from the rest of the code of `mapped`. */
function isMovedFrom(mapped: SourceStatement, text: string, owner: SourceStatement | undefined): boolean {
  const words = mapped.tokens.map((token) => token.text);
  // A variable is declared where it is first needed.
  const declared = /^(?:\w+ )+(\w+?)(?:_\d+)?(?:\[| =|;)/.exec(text)?.[1];
  if (words[0] === 'var' && words.some((word) => word.replace(/_\d+$/, '') === declared)) return true;
  let inside = owner;
  while (inside && inside !== mapped) inside = inside.parent;
  // HLSL wants a return even where nothing reaches the end of a function.
  if (inside && !mapped.parent) return text.startsWith('return') && owner?.tokens[0].text !== 'return';
  // A case's label and end, and a loop's step, follow other statements.
  if (inside && words[0] === 'switch') return /^(case |default:|break;)/.test(text);
  const step = words.slice(words.lastIndexOf(';') + 1);
  const names = text.match(/\w+/g)?.map((name) => name.replace(/_\d+$/, '')) ?? [];
  return inside !== undefined && words[0] === 'for' && step.some((word) => names.includes(word.replace(/_\d+$/, '')));
}
