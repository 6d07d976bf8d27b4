import { checkInputSize, type Module, reportingBugs, ShaderError } from '@shader/ir';
import { checkAliasing } from './analysis/aliasing.js';
import { checkUniformity } from './analysis/uniformity.js';
import { allowedExtensions, type WgslReaderOptions } from './options.js';
import { resolveModule } from './resolve/module.js';
import { Resolver } from './resolve/resolver.js';
import { Abandoned, Source } from './source.js';
import { parseModule } from './syntax/module.js';

export { type LanguageExtension, languageExtensions } from '@shader/wgsl';
export { wgslLimits } from './limits.js';
export type { WgslReaderOptions } from './options.js';

/**
 * Checks WGSL as a browser does, and builds its IR. Throws a `ShaderError` with every error found. Warnings are in the
 * module.
 */
export function readWgsl(text: string, options: WgslReaderOptions = {}): Module {
  if (typeof text !== 'string') throw new ShaderError('option', 'WGSL must be given as a string');
  checkInputSize(text.length);
  return reportingBugs(() => {
    const source = new Source(text.startsWith('\ufeff') ? text.slice(1) : text, options.file);
    let module: Module | undefined;
    try {
      module = build(source, allowedExtensions(options));
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
    }
    if (!module || source.errorCount > 0) throw new ShaderError(source.code, source.diagnosticsInOrder());
    return source.diagnostics.length > 0 ? { ...module, warnings: source.diagnosticsInOrder() } : module;
  });
}

/** Each step runs only if those before it found nothing wrong. */
function build(source: Source, allowed: ReadonlySet<string> | undefined): Module | undefined {
  const tree = parseModule(source);
  if (source.errorCount > 0) return undefined;
  const resolver = new Resolver(source, tree.declarations, allowed);
  resolveModule(resolver, tree);
  if (source.errorCount > 0) return undefined;
  const module = resolver.builder.finish();
  checkAliasing(module, resolver.facts, source);
  checkUniformity(module, resolver.facts, source, resolver.allows('subgroup_uniformity'));
  return module;
}
