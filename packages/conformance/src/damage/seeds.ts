import { compile } from '@shader/compiler';
import { disassemble, type Module, ShaderError } from '@shader/ir';
import { assemble, disassemble as disassembleSpirv } from '@shader/spirv/text';
import { bytesOf, type Input, readInput } from './input.js';

/** A shader in each format that it can be put in. SPIR-V stays as its own compiler wrote it. */
export function formsOf(input: Input): Input[] {
  const module = unlessRefused(() => readInput(input));
  if (!module) return [];
  const spirv = unlessRefused(() => spirvOf(input, module));
  const forms: (Input | undefined)[] = [
    input.format === 'wgsl' ? input : undefined,
    spirv && { format: 'spv', content: spirv },
    spirv && { format: 'spvasm', content: disassembleSpirv(spirv) },
    { format: 'sir', content: compile(module, { to: 'sir' }).code },
    { format: 'ir', content: disassemble(module) },
  ];
  return forms.filter((form) => form !== undefined);
}

function spirvOf({ format, content }: Input, module: Module): Uint8Array | undefined {
  if (format === 'spv') return content;
  if (format === 'spvasm') return bytesOf(assemble(content));
  return module.entryPoints.length > 0 ? bytesOf(compile(module, { to: 'spirv' }).code) : undefined;
}

export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ShaderError && error.code !== 'internal') return undefined;
    throw error;
  }
}
