// The types of shader imports. A pattern may hold only one star, so `to` must come last in a query.
/* eslint-disable @typescript-eslint/consistent-type-imports -- an ambient module has no other relative import */

declare module '*.wgsl' {
  const shader: import('./dist/types.js').Shader<'wgsl'>;
  export = shader;
}

declare module '*.spv' {
  const shader: import('./dist/types.js').Shader<'wgsl'>;
  export = shader;
}

declare module '*.sir' {
  const shader: import('./dist/types.js').Shader<'wgsl'>;
  export = shader;
}

declare module '*to=wgsl' {
  const shader: import('./dist/types.js').Shader<'wgsl'>;
  export = shader;
}

declare module '*to=webgpu' {
  const shader: import('./dist/types.js').Shader<'webgpu'>;
  export = shader;
}

declare module '*to=hlsl' {
  const shader: import('./dist/types.js').Shader<'hlsl'>;
  export = shader;
}

declare module '*to=spirv' {
  const shader: import('./dist/types.js').Shader<'spirv'>;
  export = shader;
}

declare module '*to=sir' {
  const shader: import('./dist/types.js').Shader<'sir'>;
  export = shader;
}

declare module '*to=json' {
  const shader: import('./dist/types.js').Shader<'json'>;
  export = shader;
}
