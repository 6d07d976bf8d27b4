import { byEntryPoint, wgslShader } from '../shaders/wgsl.js';
import { routes } from './index.js';
import { runRoute } from './run-route.js';

// No judge runs here, and Jest cannot load `import.meta`.
jest.mock('../tools/paths.js', () => ({}));

const units = byEntryPoint([
  wgslShader(
    'a.wgsl',
    `enable f16;
    @group(0) @binding(0) var<storage, read_write> half: f16;
    @compute @workgroup_size(1) fn plain() {}
    @compute @workgroup_size(1) fn narrow() { half *= 2; }`,
  ),
  wgslShader('rejected.wgsl', 'enable f16; @fragment fn broken() { missing(); }'),
]);
const routeNamed = (wanted: string) => routes.find(({ name }) => name === wanted);

test('DXC gets the lowest model and the flags that an entry point needs', () => {
  expect(
    units.slice(0, 2).flatMap((unit) => routeNamed('wgsl-dxc').translate(unit, unit.entryPoints[0])),
  ).toMatchObject([
    { profile: 'cs_6_0', flags: [] },
    { profile: 'cs_6_2', flags: ['-enable-16bit-types'] },
  ]);
});

test("FXC's share leaves out only the entry points that need f16", async () => {
  const route = routeNamed('wgsl-fxc');
  const results = await runRoute(
    { ...route, judge: async (jobs) => jobs.map(() => ({ accepted: true, log: '' })) },
    units,
  );
  expect(results.map((result) => [result.outcome, route.exemption.applies(result)])).toEqual([
    ['valid', false],
    ['refused', true],
    ['crashed', false],
  ]);
});
