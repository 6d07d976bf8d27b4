import { writes } from '../testing/cases.js';

writes([
  [
    'a colour of three channels gets a fourth',
    '@fragment fn main(@location(0) tint: vec3f) -> @location(0) vec3f { return tint; }',
    ['@location(0) tint: vec3f', '-> @location(0) vec4f'],
  ],
]);
