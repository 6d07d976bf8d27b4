// Workgroup memory has no initialiser in HLSL. The invocations clear it together, before the shader's own code.
import { binary, literal, name, Statement, subscript } from '@shader/emit';
import { type GlobalVariable, isZero, Op } from '@shader/ir';
import type { Writer } from '../writer.js';
import type { EntryInterface } from './interface.js';

export function zeroWorkgroupMemory(writer: Writer, entryInterface: EntryInterface): void {
  const { emitter, types } = writer;
  const { entry } = entryInterface;
  if (entry.stage !== 'compute') return;
  const globals = [...writer.plan.globalsOf(entry.function)] as GlobalVariable[];
  const cleared = globals.filter(({ type, args }) => type.space === 'workgroup' && args.length > 0);
  if (cleared.length === 0) return;
  const invocation = entryInterface.systemInput('SV_GroupIndex', 'uint', 'local_invocation_index');
  const sizes = entry.workgroupSize.filter((size) => size.op !== Op.Constant || size.data !== 1);
  const stride = sizes.map((size) => emitter.value(size).text).join(' * ') || '1u';
  const single: Statement[] = [];
  for (const variable of cleared.sort((a, b) => a.id - b.id)) {
    if (!isZero(variable.args[0])) writer.unsupported('initial value for workgroup memory other than zero');
    const { element: type } = variable.type;
    const target = emitter.value(variable);
    if (type.kind !== 'array') {
      single.push(new Statement('simple', `${target.text} = ${writer.zero(type).text}`));
      continue;
    }
    const index = writer.namer.local('i');
    const clear = new Statement('simple', `${subscript(target, name(index)).text} = ${writer.zero(type.element).text}`);
    const header = `for (uint ${index} = ${invocation.text}; ${index} < ${types.lengthOf(type)}; ${index} += ${stride})`;
    emitter.statements.push(Statement.compound(header, [clear]));
  }
  if (single.length > 0) emitter.statements.push(Statement.if(binary(invocation, '==', literal('0u')), single));
  emitter.add('GroupMemoryBarrierWithGroupSync()');
}
