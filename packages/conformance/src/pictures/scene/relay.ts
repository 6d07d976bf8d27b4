import { compile } from '@shader/compiler';
import { type GlobalVariable, parse } from '@shader/ir';
import { describeType } from '@shader/types';
import type { Stage } from '../picture.js';
import { positionLocation } from './mesh.js';
import { SceneError } from './seeder.js';

/** The location of the attribute that feeds a fragment shader's input. */
export function relayLocation(inputIndex: number): number {
  return positionLocation + 1 + inputIndex;
}

/** A vertex shader that copies an attribute to each of a fragment shader's inputs. */
export function makeRelay(inputs: readonly GlobalVariable[], to: 'spirv' | 'wgsl'): Stage {
  const varyings = inputs.map(({ type: { element }, data }, index) => {
    const { location, component, interpolation, sampling } = data;
    if (interpolation === 'per_vertex') throw new SceneError('lavapipe has no per-vertex inputs');
    const place = `location = ${location}, component = ${component}`;
    const attributes = `${place}, interpolation = ${interpolation}, sampling = ${sampling}`;
    return { from: relayLocation(index), type: describeType(element), attributes };
  });
  const copies = [{ from: positionLocation, type: 'vec4<f32>', attributes: 'builtin = position' }, ...varyings];
  const list = (prefix: string): string => copies.map(({ from }) => `%${prefix}${from}`).join(', ');
  const text = [
    ...copies.map(({ from, type }) => `%attribute${from} = variable input ${type} [location = ${from}]`),
    ...copies.map(({ from, type, attributes }) => `%varying${from} = variable output ${type} [${attributes}]`),
    'function @relay() {',
    ...copies.map(({ from }) => `%${from} = load %attribute${from}; store %varying${from}, %${from}`),
    '}',
    `entry_point vertex @relay [inputs(${list('attribute')}), outputs(${list('varying')})]`,
  ];
  const { code } = compile(parse(text.join('\n')), { to });
  return { input: typeof code === 'string' ? code : new Uint8Array(code.slice().buffer), entryPoint: 'relay' };
}
