import type { Plugin } from 'esbuild';
import plugins from './index.js';
import type { PluginOptions } from './types.js';

/** Lets esbuild import `.wgsl`, `.spv` and `.sir` files. */
export default function shader(options: PluginOptions = {}): Plugin {
  return plugins.esbuild(options);
}
