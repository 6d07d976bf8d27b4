import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { ShaderError } from '@shader/compiler';
import type { UnpluginBuildContext, UnpluginContext, UnpluginOptions } from 'unplugin';
import { type Subject, toMessage } from './messages.js';
import { checkDefaults, optionsOf } from './options.js';
import { parseRequest, type Request, shaderId } from './request.js';
import { decodeSource, translate } from './translate.js';
import type { PluginOptions } from './types.js';

export function createPlugin(defaults: PluginOptions = {}): UnpluginOptions {
  checkDefaults(defaults);
  return {
    name: 'shader',
    // Ahead of Vite's own plugin for assets.
    enforce: 'pre',
    load: {
      filter: { id: { include: shaderId, exclude: defaults.exclude } },
      handler(id) {
        const request = parseRequest(id);
        return request && load(this, request, defaults);
      },
    },
    rollup: {
      // Rollup alone takes a query for part of the file's name.
      async resolveId(id, importer, options) {
        const request = parseRequest(id);
        if (!request || request.path === id) return null;
        const resolved = await this.resolve(request.path, importer, options);
        return resolved && { ...resolved, id: resolved.id + id.slice(request.path.length) };
      },
    },
    webpack({ options }) {
      // The rule that unplugin has just put first would also take `new URL('./blur.wgsl', import.meta.url)`.
      Object.assign(options.module.rules[0] as object, { dependency: { not: ['url'] } });
    },
    esbuild: { onLoadFilter: shaderId, loader: 'js' },
  };
}

async function load(
  bundler: UnpluginBuildContext & UnpluginContext,
  request: Request,
  defaults: PluginOptions,
): Promise<string> {
  bundler.addWatchFile(request.path);
  const bytes = await readFile(request.path);
  // The name can reach the bundle, so it must not depend on where the project lies.
  const file = path.relative('.', request.path).replaceAll(path.sep, '/');
  const subject: Subject = { path: request.path, file };
  try {
    const source = decodeSource(file, bytes);
    if (typeof source === 'string') subject.source = source;
    const { code, warnings } = translate(source, { ...optionsOf(request.query, defaults), file });
    for (const warning of warnings) bundler.warn(toMessage([warning], subject));
    return code;
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    bundler.error(toMessage(error.diagnostics, subject));
    // Only Rollup and Vite throw above. The others fail the build, but must be given a module to report the error for.
    return 'module.exports = {};';
  }
}
