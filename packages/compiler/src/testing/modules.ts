import { parse, ShaderError } from '@shader/ir';

const kinds = {
  texture: (count) => (count ? `array<texture<2d, f32>, ${count}>` : 'texture<2d, f32>'),
  combined: (count) => (count ? `array<combined<texture<2d, f32>>, ${count}>` : 'combined<texture<2d, f32>>'),
};

/**
 * A module with a resource for each `kind name group:binding`, which a length may follow. The kinds are `uniform`,
 * `push`, `texture` and `combined`. A resource whose name starts with `idle` is not used.
 */
export function moduleWith(stage: 'vertex' | 'fragment', ...resources: string[]) {
  const parts = resources.map((resource) => resource.split(/[ :]/));
  const declarations = parts.map(([kind, name, group, binding, count]) => {
    const place = kind === 'push' ? '' : `[group = ${group}, binding = ${binding}]`;
    return `%${name} = variable ${kind in kinds ? `handle ${kinds[kind](count)}` : `${kind} vec4<f32>`} ${place}`;
  });
  const uses = parts.map(([kind, name, , , count], index) => {
    if (name.startsWith('idle')) return '';
    const held = count ? `%1${index}` : `%${name}`;
    const read =
      kind === 'texture'
        ? `texture_load ${held}, coordinates = vec2<u32>(0), level = 0`
        : kind === 'combined'
          ? `texture_sample ${held}, sampler = ${held}, coordinates = vec2<f32>(0.0), level = 0.0`
          : `load ${held}`;
    return `${count ? `${held} = access %${name}, 1u;` : ''} %2${index} = ${read}; store %out, %2${index}`;
  });
  return parse(`${declarations.join('\n')}
    %out = variable output vec4<f32> [${stage === 'vertex' ? 'builtin = position' : 'location = 0'}]
    function @main() {\n${uses.join('\n')}\n}
    entry_point ${stage} @main [outputs(%out)]`);
}

/** The code and the message of the error that a call throws. */
export function refusalOf(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof ShaderError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'accepted';
}

/** Each binding as `name group:binding`, with the class of a register before its number, in sorted order. */
export function placesOf({ bindings }): string[] {
  return bindings
    .map((each) => `${each.emittedName || each.name} ${each.group}:${each.register ?? ''}${each.binding}`)
    .sort();
}
