// Writes the generated sources of this package from the Khronos grammars.
// Usage: pnpm generate <folder that holds spirv.core.grammar.json>   (include/spirv/unified1 in SPIRV-Headers)
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const valueEnums = [
  'Capability',
  'ExecutionModel',
  'ExecutionMode',
  'AddressingModel',
  'MemoryModel',
  'StorageClass',
  'Decoration',
  'BuiltIn',
  'Dim',
  'ImageFormat',
  'Scope',
  'GroupOperation',
];
const maskEnums = [
  'ImageOperands',
  'MemorySemantics',
  'MemoryAccess',
  'LoopControl',
  'SelectionControl',
  'FunctionControl',
  'FPFastMathMode',
];
const enumsNamedInErrors = [
  'Opcode',
  'GlslStd450',
  'Capability',
  'Decoration',
  'BuiltIn',
  'ExecutionModel',
  'ExecutionMode',
  'StorageClass',
  'ImageFormat',
];

/** Grammar files by the name that OpExtInstImport gives the set. A name that ends in a dot takes a version. */
const extendedSets = {
  'GLSL.std.450': 'glsl.std.450',
  'NonSemantic.Shader.DebugInfo.': 'nonsemantic.shader.debuginfo',
  DebugInfo: 'debuginfo',
  'OpenCL.DebugInfo.100': 'opencl.debuginfo.100',
  SPV_AMD_gcn_shader: 'spv-amd-gcn-shader',
  SPV_AMD_shader_ballot: 'spv-amd-shader-ballot',
  SPV_AMD_shader_explicit_vertex_parameter: 'spv-amd-shader-explicit-vertex-parameter',
  SPV_AMD_shader_trinary_minmax: 'spv-amd-shader-trinary-minmax',
};

const folder = process.argv[2];
if (!folder) {
  console.error('usage: pnpm generate <folder that holds spirv.core.grammar.json>');
  process.exit(2);
}
const readGrammar = (name) => JSON.parse(readFileSync(path.join(folder, `${name}.grammar.json`), 'utf8'));
const core = readGrammar('spirv.core');

/** Instructions and enumerants in one shape: `{ value, names, operands }`, the preferred name first. */
function toEntry(item) {
  const operands = (item.operands ?? item.parameters ?? []).map(({ kind, quantifier }) => kind + (quantifier ?? ''));
  const names = [item.opname ?? item.enumerant, ...(item.aliases ?? [])];
  return { value: Number(item.opcode ?? item.value), names, operands };
}

const rename = (entries, change) => entries.map((entry) => ({ ...entry, names: entry.names.map(change) }));
const instructionsOf = (grammar) => grammar.instructions.map(toEntry);

function membersOf(name) {
  if (name === 'Opcode') return rename(instructionsOf(core), (opname) => opname.slice('Op'.length));
  if (name === 'GlslStd450') return instructionsOf(readGrammar('extinst.glsl.std.450'));
  const entries = core.operand_kinds.find(({ kind }) => kind === name).enumerants.map(toEntry);
  return rename(entries, (member) => (/^\d/.test(member) ? name + member : member));
}

function enumDeclaration(name) {
  const spell = (value) => (maskEnums.includes(name) ? `0x${value.toString(16)}` : value);
  const members = membersOf(name).flatMap(({ value, names: [preferred, ...aliases] }) => [
    `  ${preferred} = ${spell(value)},`,
    ...aliases.map((alias) => `  ${alias} = ${preferred},`),
  ]);
  return `export enum ${name} {\n${members.join('\n')}\n}`;
}

function nameList(name) {
  // Numbers compress badly, and most are in runs.
  const list = membersOf(name).map(({ value, names }, index, all) =>
    value === all[index - 1]?.value + 1 ? names[0] : `${value}:${names[0]}`,
  );
  return `export const ${name[0].toLowerCase()}${name.slice(1)}Names: string =\n  '${list.join()}';`;
}

function table(entries) {
  const rows = entries.map(({ value, names, operands }) => [value, names.join('/'), ...operands].join(' '));
  return `\`\n${rows.join('\n')}\n\``;
}

function tableRecord(name, tables) {
  const spell = (key) => (key.includes('.') ? `'${key}'` : key);
  const fields = tables.map(([key, entries]) => `  ${spell(key)}: ${table(entries)},`);
  return `export const ${name}: Readonly<Record<string, string>> = {\n${fields.join('\n')}\n};`;
}

/** An extended set's instructions and the operand kinds that they use, which take the set's name to stay distinct. */
function readExtendedSet(name, file) {
  const grammar = readGrammar(`extinst.${file}`);
  const instructions = instructionsOf(grammar);
  const used = new Set(instructions.flatMap(({ operands }) => operands.map((operand) => operand.replace(/[?*]/, ''))));
  const ownKinds = (grammar.operand_kinds ?? []).filter(({ kind }) => used.has(kind));
  const qualify = (operand) => (ownKinds.some(({ kind }) => operand.startsWith(kind)) ? `${name}.${operand}` : operand);
  return {
    name,
    instructions: instructions.map((entry) => ({ ...entry, operands: entry.operands.map(qualify) })),
    kinds: ownKinds.map((kind) => ({ ...kind, kind: qualify(kind.kind) })),
  };
}

const sets = Object.entries(extendedSets).map(([name, file]) => readExtendedSet(name, file));

function kindTables(wanted) {
  const kinds = [...core.operand_kinds, ...sets.flatMap((set) => set.kinds)];
  const chosen = kinds.filter(({ category }) => category === wanted);
  return chosen.map(({ kind, enumerants }) => [kind, enumerants.map(toEntry)]);
}

function write(file, sections) {
  const version = `${core.major_version}.${core.minor_version} revision ${core.revision}`;
  const header = [
    `// Generated by scripts/generate.js from the grammar of SPIR-V ${version}. Do not edit.`,
    `// The grammar is from KhronosGroup/SPIRV-Headers. ${core.copyright[0]} ${core.copyright[1]}.`,
  ].join('\n');
  writeFileSync(path.join(import.meta.dirname, '../src', file), `${[header, ...sections].join('\n\n')}\n`);
}

write('enums.ts', ['Opcode', 'GlslStd450', ...valueEnums, ...maskEnums].map(enumDeclaration));
write('name-lists.ts', [
  '// Each list reads `value:name,name,…`. A name with no value has the one after that of the name before it.',
  ...enumsNamedInErrors.map(nameList),
]);
write('text/grammar-tables.ts', [
  '// Each row reads `value name/alias operand…`. An operand is a kind, then `?` if optional or `*` if repeated.',
  `export const coreTable: string = ${table(instructionsOf(core))};`,
  tableRecord('valueTables', kindTables('ValueEnum')),
  tableRecord('maskTables', kindTables('BitEnum')),
  tableRecord(
    'extendedTables',
    sets.map(({ name, instructions }) => [name, instructions]),
  ),
]);
