// Types are compared by identity, so a stage would misread a module that another copy of the IR has built.
import { ShaderError } from './error.js';
import type { Module } from './module.js';

/** Each installed copy of this package has its own. */
export const origin: symbol = /* @__PURE__ */ Symbol('@shader/ir');

/** Throws an `option` error unless this copy of the package built the module. Each stage starts with it. */
export function checkOrigin(module: Module): void {
  if (module?.origin === origin) return;
  throw new ShaderError(
    'option',
    typeof module?.origin === 'symbol'
      ? "the module comes from another copy of @shader/ir; give all @shader packages the same version and run 'npm dedupe'"
      : 'expected a module, such as readSpirv, readWgsl or decode gives',
  );
}
