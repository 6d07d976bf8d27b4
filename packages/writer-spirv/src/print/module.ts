import { checkBindingClashes, isGlobalVariable, type OutputBinding } from '@shader/ir';
import { AddressingModel, Capability, magicNumber, MemoryModel, Opcode } from '@shader/spirv';
import { makeOrderedMemoryCoherent } from '../lower/synchronization.js';
import { type SpirvOutput, spirvVersions } from '../options.js';
import type { Writer } from '../writer.js';
import { printEntryPoints } from './entry-points.js';
import { printFeatures } from './features.js';
import { printFunction } from './functions.js';
import { type Section, withString } from './section.js';
import { declareGlobalVariable, isDeclared } from './variables.js';
import { chooseSizeMode } from './workgroup-size.js';

const headerLength = 5;
const maxBound = 4_194_303;

export function printModule(writer: Writer): SpirvOutput {
  const { module, plan, constants, warnings } = writer;
  if (plan.entryPoints.length === 0) writer.unsupported('module without an entry point');
  const sizesAreIds = chooseSizeMode(writer);
  const bindings: OutputBinding[] = [];
  for (const global of module.globals) {
    writer.current = global;
    if (!isGlobalVariable(global)) constants.declare(global);
    else if (isDeclared(writer, global)) declareGlobalVariable(writer, global, bindings);
  }
  if (writer.bindingChoices) checkBindingClashes([{ plan, bindings }]);
  for (const each of module.functions) if (plan.summaries[each.id]) printFunction(writer, each);
  writer.current = undefined;
  makeOrderedMemoryCoherent(writer);
  const [entryPoints, ...entrySections] = printEntryPoints(writer, sizesAreIds);
  const code = assemble(writer, entrySections);
  const { specializationConstants } = constants;
  return { code, version: spirvVersions[writer.minor], entryPoints, bindings, specializationConstants, warnings };
}

function assemble(writer: Writer, entryPoints: readonly Section[]): Uint32Array {
  writer.checkLimit(writer.bound, maxBound, 'ids');
  const { narrowScalars } = writer.types;
  if (narrowScalars.length > 0 && ![...writer.capabilities].some(isNarrowStorage))
    for (const scalar of narrowScalars) writer.types.noteArithmetic(scalar);
  const preamble = printFeatures(writer);
  if (writer.glslSet) preamble.add(Opcode.ExtInstImport, withString([writer.glslSet], 'GLSL.std.450'));
  preamble.add(Opcode.MemoryModel, [AddressingModel.Logical, MemoryModel.GLSL450]);

  const sections = [preamble, ...entryPoints, writer.debug, writer.annotations, writer.globals, ...writer.functions];
  if (writer.lines) sections.splice(sections.indexOf(writer.debug), 0, writer.lines.strings);
  const words = new Uint32Array(sections.reduce((length, section) => length + section.words.length, headerLength));
  words[0] = magicNumber;
  words[1] = (1 << 16) | (writer.minor << 8);
  words[3] = writer.bound;
  let at = headerLength;
  for (const { words: part } of sections) for (let index = 0; index < part.length; index++) words[at++] = part[index];
  return words;
}

function isNarrowStorage(capability: Capability): boolean {
  return capability >= Capability.StorageBuffer16BitAccess && capability <= Capability.StorageInputOutput16;
}
