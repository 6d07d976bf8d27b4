import type { Plugin } from 'rollup';
import plugins from './index.js';
import type { PluginOptions } from './types.js';

/** Lets Rollup import `.wgsl`, `.spv` and `.sir` files. */
export default function shader(options: PluginOptions = {}): Plugin {
  return plugins.rollup(options);
}
