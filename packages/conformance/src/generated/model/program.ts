import { Random } from '../../edits/random.js';
import { constant, expression, randomValueType } from './expressions.js';
import { type Buffer, Memory } from './memory.js';
import { operationsByResult } from './operations.js';
import { findPlace, isCopyable } from './places.js';
import { type Callee, type Frame, Generator, innerScope, local, type Scope, type Variable } from './scope.js';
import { callStatement, declaration, statements } from './statements.js';
import { noteFunctions, notePart } from './trace.js';
import { block, type Node, node } from './tree.js';
import type { Language, Type } from './types.js';

export interface GeneratedProgram {
  readonly language: Language;
  readonly seed: number;
  readonly root: Node;
  readonly buffers: readonly Buffer[];
}

/** The programs of `count` seeds from `firstSeed` on. A program depends only on its language and its seed. */
export function generatePrograms(language: Language, firstSeed: number, count: number): GeneratedProgram[] {
  const operations = operationsByResult(language);
  return Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    const generator = new Generator(language, new Random(new Random(seed).below(2 ** 32)), operations);
    const memory = new Memory(generator, generator.chance(25) ? 1 : 4);
    return { language, seed, root: moduleOf(generator, memory), buffers: memory.buffers };
  });
}

function moduleOf(generator: Generator, memory: Memory): Node {
  const helpers = Array.from({ length: generator.between(1, 2) }, () => helper(generator, memory));
  const head = generator.isWgsl
    ? 'var<private> trace: u32;\nvar<private> me: u32;'
    : '#version 450\n#extension GL_EXT_scalar_block_layout : require\nuint trace = 0u, me = 0u;';
  const functions = block([...noteFunctions(generator), ...helpers]);
  const parts = [block(memory.structs), block(memory.declarations), functions, entryPoint(generator, memory)];
  return node(`${head}\n$0\n$1\n$2\n$3`, ...parts);
}

function scopeFor(generator: Generator, variables: Variable[], frame: Omit<Frame, 'roots'>): Scope {
  return { generator, variables, frame: { ...frame, roots: new Set() }, loopDepth: 0, exits: [] };
}

function helper(generator: Generator, memory: Memory): Node {
  const name = generator.name('f');
  const result = generator.chance(85) ? randomValueType(generator) : undefined;
  const frame = { result, mayReturn: true, callsLeft: 1, statementsLeft: generator.between(2, 6) };
  const scope = scopeFor(generator, [...memory.variables], frame);
  const parameters = Array.from({ length: generator.between(0, 3) }, () => parameter(scope));
  const list = block(statements(scope, 4));
  const last = result ? node('return $0;', expression(scope, result, 2)) : node('');
  generator.callees.push({ name, parameters, result, roots: scope.frame.roots });

  const signature = `${name}(${parameters.map(({ text }) => text).join(', ')})`;
  const wgsl = `fn ${signature}${result ? ` -> ${generator.spell(result)}` : ''}`;
  const glsl = `${result ? generator.spell(result) : 'void'} ${signature}`;
  return node(`${generator.isWgsl ? wgsl : glsl} {\n$0\n$1\n}`, list, last);
}

function parameter(scope: Scope): Callee['parameters'][number] & { text: string } {
  const { generator, variables } = scope;
  const name = generator.name('v');
  if (generator.chance(50)) {
    const type = randomValueType(generator);
    variables.push(local(name, type, !generator.isWgsl));
    return { type, text: generator.typed(name, type) };
  }
  const { type, space } = generator.chance(50) ? local(name, randomValueType(generator), true) : globalTarget(scope);
  variables.push({
    ...local(generator.isWgsl ? `(*${name})` : name, type, true),
    space: generator.isWgsl ? space : 'function',
    root: name,
  });
  const pointer = `ptr<${space}, ${generator.spell(type)}${space === 'storage' ? ', read_write' : ''}>`;
  return { type, space, text: generator.isWgsl ? `${name}: ${pointer}` : `inout ${generator.typed(name, type)}` };
}

/** Picks global memory for a pointer parameter, and hides it from the function, which must not reach it both ways. */
function globalTarget(scope: Scope): Pick<Variable, 'type' | 'space'> {
  const { generator, variables, frame } = scope;
  const accepts = (type: Type): boolean => generator.isWgsl || isCopyable(type);
  const within = ({ isWritable, space, text }: Variable): boolean =>
    isWritable && space !== 'function' && text[0] !== '(';
  const place = findPlace(scope, { accepts, within, needsAddress: true, depth: -1 });
  if (!place) return { type: randomValueType(generator), space: 'function' };
  frame.roots.delete(place.variable.root);
  if (generator.isWgsl) variables.splice(variables.indexOf(place.variable), 1);
  return { type: place.type, space: place.variable.space };
}

function entryPoint(generator: Generator, memory: Memory): Node {
  const { isWgsl } = generator;
  const { invocations, variables: globals } = memory;
  const scope = scopeFor(generator, [...globals], { mayReturn: false, callsLeft: 4, statementsLeft: 0 });
  const pointees = generator.callees.flatMap(({ parameters }) =>
    parameters.filter(({ space }) => space === 'function'),
  );
  const locals = block([...pointees.map(({ type }) => declaration(scope, type, true)), declaration(scope)]);
  const phases = generator.chance(40)
    ? [phase(scope, 5), barrier(generator, invocations), ...uniformLoad(scope, memory), phase(scope, 4)]
    : [phase(scope, 9)];
  const calls = generator.callees.slice(-1).flatMap((callee) => callStatement(scope, callee) ?? []);
  const notes = scope.variables.filter(({ isWritable, space }) => isWritable && space !== 'storage');
  const rest = block([...phases, ...calls, ...notes.flatMap((variable) => notePart(scope, variable))]);

  const [start, end] = isWgsl ? wgslEnds(invocations) : glslEnds(invocations);
  return node(`${start}\n$1\n$2\n${end}`, isWgsl ? node('') : constant(generator, memory.cell), locals, rest);
}

/** A block of its own, so that no pointer to owned memory outlives a barrier. */
function phase(scope: Scope, statementCount: number): Node {
  scope.frame.statementsLeft = statementCount;
  return node('{\n$0\n}', block(statements(innerScope(scope), statementCount)));
}

function barrier({ isWgsl }: Generator, invocations: number): Node {
  const calls = isWgsl ? 'storageBarrier(); workgroupBarrier();' : 'memoryBarrierBuffer(); barrier();';
  return node(`${calls} me = (me + 1u) % ${invocations}u;`);
}

/** All invocations read one cell, between two more barriers. */
function uniformLoad({ generator, variables }: Scope, { cell }: Memory): Node[] {
  if (!generator.isWgsl || generator.chance(60)) return [];
  const [name, [member]] = [generator.name('v'), cell.members];
  variables.push(local(name, member.type, false));
  return [node(`let ${name} = workgroupUniformLoad(&cells[0].${member.name});`)];
}

function wgslEnds(invocations: number): [string, string] {
  const head = `@compute @workgroup_size(${invocations})\nfn main(@builtin(local_invocation_index) index: u32) {`;
  // The pipeline's layout has only the buffers that are used.
  const start = `${head}\n_ = &inputs; _ = &params;\nme = index;`;
  return [start, 'workgroupBarrier();\nstate.traces[index] = trace + u32(atomicLoad(&tally));\n}'];
}

function glslEnds(invocations: number): [string, string] {
  const head = `layout(local_size_x = ${invocations}) in;\nvoid main() {`;
  const start = `${head}\nme = gl_LocalInvocationIndex;\ncells[me] = $0;\nif (me == 0u) { tally = 5; }\nbarrier();`;
  return [start, 'barrier();\nstate.traces[gl_LocalInvocationIndex] = trace + uint(tally);\n}'];
}
