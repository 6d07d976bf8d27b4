import type { WebpackPluginInstance } from 'webpack';
import plugins from './index.js';
import type { PluginOptions } from './types.js';

/** Lets webpack import `.wgsl`, `.spv` and `.sir` files. */
export default function shader(options: PluginOptions = {}): WebpackPluginInstance {
  return plugins.webpack(options);
}
