// Wraps a few lines of assembly in a whole module, so that a test shows only what it is about.
import { disassemble, type Module, parse, ShaderError, validate } from '@shader/ir';
import { assemble } from '@shader/spirv/text';
import { readSpirv } from '../index.js';

/** Each part is assembly. Instructions need no line of their own. */
export interface Fixture {
  /** `Fragment` by default. */
  stage?: string;
  /** Execution modes of `%main`. A compute shader without any has a size of 1. */
  modes?: string[];
  /** Capabilities, imports, names and decorations. */
  head?: string;
  /** Types, constants and variables. Variables are named after their ids, and the entry point lists them all. */
  globals?: string;
  /** The body of `%test`, which `%main` calls. It ends with `OpReturn`, unless it has another label or exit last. */
  body?: string;
  functions?: string;
}

/** Values that the reader knows nothing about. Those that a body mentions are its parameters, in this order. */
// prettier-ignore
const parameterTypes = {
  u: 'uint', v: 'uint', i: 'int', j: 'int', x: 'float', y: 'float', z: 'float', c: 'bool', d: 'bool',
  h: 'half', s: 'short', wide: 'ulong', real: 'double', p2: 'vec2', p3: 'vec3', p4: 'vec4', q4: 'vec4',
  i2: 'ivec2', i3: 'ivec3', u2: 'uvec2', u4: 'uvec4', m2: 'mat2',
};

const prelude = `
  %void = OpTypeVoid  %action = OpTypeFunction %void  %bool = OpTypeBool
  %uint = OpTypeInt 32 0  %int = OpTypeInt 32 1  %short = OpTypeInt 16 1  %ulong = OpTypeInt 64 0
  %float = OpTypeFloat 32  %half = OpTypeFloat 16  %double = OpTypeFloat 64
  ${[2, 3, 4].map((n) => `%vec${n} = OpTypeVector %float ${n}  %ivec${n} = OpTypeVector %int ${n}`).join('\n')}
  %uvec2 = OpTypeVector %uint 2  %uvec3 = OpTypeVector %uint 3  %uvec4 = OpTypeVector %uint 4
  %mat2 = OpTypeMatrix %vec2 2  %sampler = OpTypeSampler
  %true = OpConstantTrue %bool  %one = OpConstant %float 1
  ${[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `%${n} = OpConstant %uint ${n}`).join('\n')}`;

/** A variable, and its pointer type `%<name>_ptr`. */
export function variable(name: string, storageClass: string, type: string, initial = ''): string {
  return `%${name}_ptr = OpTypePointer ${storageClass} ${type}
    %${name} = OpVariable %${name}_ptr ${storageClass} ${initial}\n`;
}

/** Puts resources in set 0, at consecutive bindings. */
export function bind(...names: string[]): string {
  return names.map((name, at) => `OpDecorate %${name} DescriptorSet 0  OpDecorate %${name} Binding ${at}\n`).join('');
}

export function sourceOf({ stage = 'Fragment', modes, head = '', globals = '', body = '', functions = '' }: Fixture) {
  const parameters = Object.entries(parameterTypes).filter(([name]) => new RegExp(`%${name}\\b`).test(body));
  const variables = globals.match(/%\w+(?= = OpVariable)/g) ?? [];
  const named = [...variables, ...parameters.map(([name]) => `%${name}`), '%test', '%main'];
  modes ??= { Fragment: ['OriginUpperLeft'], GLCompute: ['LocalSize 1 1 1'] }[stage] ?? [];
  const hasExit = /Op(Return|Kill|TerminateInvocation|Unreachable)\s*$/.test(body);
  return `OpCapability Shader  %glsl = OpExtInstImport "GLSL.std.450"  OpMemoryModel Logical GLSL450
    OpEntryPoint ${stage} %main "main" ${variables.join(' ')}
    ${modes.map((mode) => `OpExecutionMode${mode.includes('%') ? 'Id' : ''} %main ${mode}`).join('\n')}
    ${named.map((id) => `OpName ${id} "${id.slice(1)}"`).join('\n')}
    ${head}
    ${prelude}
    ${globals}
    %signature = OpTypeFunction %void ${parameters.map(([, type]) => `%${type}`).join(' ')}
    ${parameters.map(([name, type]) => `%${name}_argument = OpUndef %${type}`).join('\n')}
    %main = OpFunction %void None %action  %main_entry = OpLabel
    %test_call = OpFunctionCall %void %test ${parameters.map(([name]) => `%${name}_argument`).join(' ')}
    OpReturn  OpFunctionEnd
    %test = OpFunction %void None %signature
    ${parameters.map(([name, type]) => `%${name} = OpFunctionParameter %${type}`).join('\n')}
    %entry = OpLabel
    ${body}
    ${hasExit ? '' : 'OpReturn'}  OpFunctionEnd
    ${functions}`;
}

export function wordsOf(fixture: Fixture): Uint32Array {
  return assemble(sourceOf(fixture));
}

/** Reads a fixture. Every module must also be valid, and survive the text form. */
export function read(fixture: Fixture): Module {
  const module = readSpirv(wordsOf(fixture));
  validate(module);
  const text = disassemble(module);
  expect(disassemble(parse(text))).toBe(text);
  return module;
}

/** The lines of a fixture's IR, without indentation. */
export function linesOf(fixture: Fixture): string[] {
  return disassemble(read(fixture)).split(/\s*\n\s*/);
}

/**
 * The statements of a function, with `; ` between them. An unnamed value that is used is written in place, as
 * `add(x, y)` or `convert<f32>(i)`, so the text shows what is computed and not when.
 */
export function codeOf(fixture: Fixture, functionName = 'test'): string {
  const text = disassemble(read(fixture));
  const [, body] = new RegExp(`^function @${functionName}\\(.*\\n([^]*?)^}`, 'm').exec(text) ?? [];
  const values = new Map<string, string>();
  const statements = [];
  for (const line of body.trim().split(/\s*\n\s*/)) {
    const [, label, type, op, rest = '', attributes = ''] =
      /^(%\d+)(?:: (.+?))? = (\w+)(?: (.*?))??( \[.*\])?$/.exec(line) ?? [];
    const expand = (code: string) => code.replace(/%\w+/g, (each) => values.get(each) ?? each.slice(1));
    if (!label || op === 'variable') {
      statements.push(expand(line));
      continue;
    }
    values.set(label, `${op}${type ? `<${type}>` : ''}(${expand(rest)})${attributes}`);
    if (body.split(new RegExp(`${label}\\b`)).length === 2) statements.push(values.get(label));
  }
  return statements.join('; ').replace(/(^|; )return$/, '');
}

export function errorOf(work: () => unknown): ShaderError {
  try {
    work();
  } catch (error) {
    if (error instanceof ShaderError) return error;
    throw error;
  }
  throw new Error('nothing was thrown');
}

/** The code and the message that a fixture is refused with. Ids are cut to `%`, since the assembler picks them. */
export function refusalOf(fixture: Fixture): string {
  const words = wordsOf(fixture);
  const { code, diagnostics } = errorOf(() => readSpirv(words));
  return `${code}: ${diagnostics[0].message.replace(/%\d+/g, '%')}`;
}
