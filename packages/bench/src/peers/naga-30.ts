import type { Translate } from '../route.js';

export type Format = 'hlsl' | 'spirv' | 'wgsl';

/** An object in WebAssembly memory. */
interface Handle {
  free(): void;
}

interface Naga30 {
  parseSpirv(bytes: Uint8Array): Handle;
  parseWgsl(source: string): Handle;
  validate(module: Handle): Handle;
  writeHlsl(module: Handle, info: Handle, options: { shaderModel: string }): string;
  writeSpirv(module: Handle, info: Handle): Uint32Array;
  writeWgsl(module: Handle, info: Handle): string;
}

/** Translates with the module `naga-wasm`. With no format, it only checks. */
export function withNaga30(naga: Naga30, format: Format | undefined): Translate {
  return (input) => {
    const module = typeof input === 'string' ? naga.parseWgsl(input) : naga.parseSpirv(input);
    let info: Handle | undefined;
    try {
      // Not optional: naga's writers need what its validator learns.
      info = naga.validate(module);
      if (format === 'hlsl') return naga.writeHlsl(module, info, { shaderModel: '6_0' });
      if (format === 'wgsl') return naga.writeWgsl(module, info);
      return format === 'spirv' ? naga.writeSpirv(module, info) : undefined;
    } finally {
      info?.free();
      module.free();
    }
  };
}
