import type { DecodedInstruction, DecodedOperand } from './decoder.js';
import { unquote } from './quoting.js';

const integerNames: Readonly<Record<string, string | undefined>> = { 8: 'char', 16: 'short', 32: 'int', 64: 'long' };
const floatNames: Readonly<Record<string, string | undefined>> = { 16: 'half', 32: 'float', 64: 'double' };

/** Names grow with the nesting of types; past this length a number reads better. */
const maxDerivedLength = 200;

/** Names for ids in the manner of spirv-dis: the author's own, or else one that describes the type or constant. */
export function friendlyNames(instructions: readonly DecodedInstruction[]): Map<number, string> {
  const names = new Map<number, string>();
  const taken = new Set<string>();
  const nextSuffix = new Map<string, number>();

  function suggest(id: number, suggestion: string): void {
    if (names.has(id)) return;
    // A name of digits alone could be taken for another id's number.
    const base = suggestion.replace(/\W/g, '_').replace(/^\d*$/, '_$&');
    let name = base;
    let suffix = nextSuffix.get(base) ?? 0;
    while (taken.has(name)) name = `${base}_${suffix++}`;
    nextSuffix.set(base, suffix);
    taken.add(name);
    names.set(id, name);
  }

  const spell = (operand: DecodedOperand): string =>
    typeof operand === 'string' ? operand : (names.get(operand) ?? String(operand));

  for (const { name, result, operands } of instructions) {
    const [target, first, second] = operands;
    if (name === 'OpName') suggest(Number(target), unquote(String(first)));
    else if (name === 'OpDecorate' && first === 'BuiltIn') suggest(Number(target), `gl_${second}`);
    else if (result !== undefined) {
      const derived = derivedName(name, result, operands.map(spell));
      if (derived !== undefined && derived.length <= maxDerivedLength) suggest(result, derived);
    }
  }
  return names;
}

function derivedName(instruction: string, id: number, [first, second]: string[]): string | undefined {
  switch (instruction) {
    case 'OpTypeVoid':
      return 'void';
    case 'OpTypeBool':
      return 'bool';
    case 'OpTypeInt':
      return (second === '0' ? 'u' : '') + (integerNames[first] ?? `int${first}`);
    case 'OpTypeFloat':
      return second ?? floatNames[first];
    case 'OpTypeVector':
      return `v${second}${first}`;
    case 'OpTypeMatrix':
      return `mat${second}${first}`;
    case 'OpTypeArray':
      return `_arr_${first}_${second}`;
    case 'OpTypeRuntimeArray':
      return `_runtimearr_${first}`;
    case 'OpTypePointer':
      return `_ptr_${first}_${second}`;
    case 'OpTypeStruct':
      return `_struct_${id}`;
    case 'OpConstantTrue':
      return 'true';
    case 'OpConstantFalse':
      return 'false';
    case 'OpConstant':
      return `${first}_${second.replaceAll('-', 'n')}`;
    default:
      return undefined;
  }
}
