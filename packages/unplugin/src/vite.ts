import type { Plugin } from 'vite';
import plugins from './index.js';
import type { PluginOptions } from './types.js';

/** Lets Vite import `.wgsl`, `.spv` and `.sir` files. */
export default function shader(options: PluginOptions = {}): Plugin {
  return plugins.vite(options);
}
