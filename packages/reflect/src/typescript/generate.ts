import { reportingBugs } from '@shader/ir';
import type { Reflection } from '../reflection.js';
import { type Helper, helpers } from './helpers.js';
import { keysFor, literalKey, pascalCase } from './names.js';
import { block, Packers } from './packers.js';

const header = '// Generated from a shader by @shader/reflect. Do not edit.';

/** A TypeScript module with no imports: the bindings, and types, offsets and packing functions for every buffer. */
export function generateTypeScript({ resources, pushConstants }: Reflection): string {
  return reportingBugs(() => {
    const keys = keysFor(
      resources.map(({ name }) => name),
      (index) => `group${resources[index].group}Binding${resources[index].binding}`,
    );
    const packers = new Packers();
    const bindings = resources.map(({ group, binding, type }, index) => {
      if (type.kind !== 'texture' && type.kind !== 'sampler')
        packers.addBuffer(pascalCase(keys[index], 'Buffer'), type);
      return `${literalKey(keys[index])}: { group: ${group}, binding: ${binding} },`;
    });
    for (const { name, type } of pushConstants) packers.addBuffer(pascalCase(name, 'PushConstants'), type);
    const used = (Object.keys(helpers) as Helper[]).filter((name) => packers.usedHelpers.has(name));
    const parts = [header, `${block('export const bindings =', bindings)} as const;`].concat(
      packers.declarations,
      used.map((name) => helpers[name]()),
    );
    return `${parts.join('\n\n')}\n`;
  });
}
