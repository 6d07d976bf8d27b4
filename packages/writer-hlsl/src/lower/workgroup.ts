import { binary, literal, name, Statement, subscript } from '@shader/emit';
import { type GlobalVariable, type Instruction, isZero, Op, pointeeOf, spaceOf } from '@shader/ir';
import { sizeOf, type Type } from '@shader/types';
import type { Writer } from '../writer.js';
import type { EntryInterface } from './interface.js';

const maxBytes = 32768;

export function prepareWorkgroupMemory(writer: Writer, entryInterface: EntryInterface): void {
  const { entry } = entryInterface;
  if (entry.stage !== 'compute') return;
  const shared = [...writer.plan.globalsOf(entry.function)].filter((global) => spaceOf(global) === 'workgroup');
  const sizes = new Map<Type, number>();
  const bytes = shared.reduce((sum, variable) => sum + packedSize(writer, pointeeOf(variable), sizes), 0);
  if (bytes > maxBytes) writer.unsupported(`room for ${bytes} bytes of workgroup memory, only for ${maxBytes}`);
  const cleared = shared.filter((variable) => variable.args.length > 0 || looksUninitialised(writer, variable));
  if (cleared.length > 0) clear(writer, entryInterface, cleared as GlobalVariable[]);
}

/** FXC refuses a read of workgroup memory that no plain store has written. */
function looksUninitialised(writer: Writer, variable: Instruction): boolean {
  if (!writer.isFxc) return false;
  if (!writer.plan.isWritten[variable.id]) return true;
  return writer.flow.storedAtomically.has(variable) || writer.flow.loadedFirst.has(variable);
}

/** Workgroup memory has no padding. */
function packedSize(writer: Writer, type: Type, known: Map<Type, number>): number {
  if (type.kind === 'array') return writer.overrides.lengthOf(type) * packedSize(writer, type.element, known);
  if (type.kind === 'matrix') return type.count * sizeOf(type.element);
  if (type.kind !== 'struct') return sizeOf(type);
  if (!known.has(type))
    known.set(
      type,
      type.members.reduce((sum, member) => sum + packedSize(writer, member.type, known), 0),
    );
  return known.get(type) as number;
}

/** Workgroup memory has no initialiser in HLSL. The invocations clear it together, before the shader's own code. */
function clear(writer: Writer, entryInterface: EntryInterface, cleared: GlobalVariable[]): void {
  const { emitter, types } = writer;
  const { entry } = entryInterface;
  const invocation = entryInterface.systemInput('SV_GroupIndex', 'uint', 'local_invocation_index');
  const sizes = entry.workgroupSize.filter((size) => size.op !== Op.Constant || size.data !== 1);
  const stride = sizes.map((size) => emitter.value(size).text).join(' * ') || '1u';
  const single: Statement[] = [];
  for (const variable of cleared.sort((a, b) => a.id - b.id)) {
    if (!variable.args.every(isZero)) writer.unsupported('initial value for workgroup memory other than zero');
    const { element: type } = variable.type;
    const target = emitter.value(variable);
    if (type.kind !== 'array') {
      single.push(new Statement('simple', `${target.text} = ${writer.zero(type).text}`));
      continue;
    }
    const index = writer.namer.local('i');
    const store = new Statement('simple', `${subscript(target, name(index)).text} = ${writer.zero(type.element).text}`);
    const header = `for (uint ${index} = ${invocation.text}; ${index} < ${types.lengthOf(type)}; ${index} += ${stride})`;
    emitter.statements.push(Statement.compound(header, [store]));
  }
  if (single.length > 0) emitter.statements.push(Statement.if(binary(invocation, '==', literal('0u')), single));
  emitter.add('GroupMemoryBarrierWithGroupSync()');
}
