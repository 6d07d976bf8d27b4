import { compute, fxc, needs, writes } from '../testing/cases.js';

const declarations = `%count = variable storage u32 [group = 0, binding = 0]
  %given = variable storage u32 [group = 0, binding = 1, read_only]
  function @sync() { barrier [memory(storage)] }`;
const under = (buffer: string, body: string) =>
  compute(declarations, `%0 = load ${buffer}; %1 = equal %0, 1u\n${body}\nstore %count, 2u`);

needs([
  ['6.0', under('%count', 'if %1 { call @sync() }'), 'sync();'],
  ['6.0', under('%count', 'loop { if %1 { break }\nbarrier [memory(storage)] }'), 'DeviceMemoryBarrierWithGroupSync()'],
]);

writes([
  ['waits under a read-only buffer with FXC', under('%given', 'if %1 { call @sync() }'), 'sync();', fxc],
  ['waits after a branch with FXC', under('%count', 'if %1 { store %count, 3u }\ncall @sync()'), 'sync();', fxc],
]);
