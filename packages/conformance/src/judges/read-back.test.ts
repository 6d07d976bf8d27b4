import { readBack } from './read-back.js';

const code = 'fn first(p: ptr<function, vec2f>) -> f32 { return p.x; }';

test('an output must declare each language extension that it uses', () => {
  expect(readBack({ code, requires: ['pointer_composite_access'] }).accepted).toBe(true);
  expect(readBack({ code, requires: [] })).toEqual({ accepted: false, log: expect.stringContaining('our reader') });
});
