import { runRoute } from './run-route.js';

const shaderError = (code) => Object.assign(new Error(`says ${code}`), { name: 'ShaderError', code });

/** Each entry point's name says what happens to it. */
const route = {
  translate(_, entryPoint) {
    if (entryPoint === 'bug') throw new TypeError('a bug');
    if (entryPoint === 'lost') return [];
    if (entryPoint === 'good' || entryPoint === 'bad') return [{ code: entryPoint }];
    throw shaderError(entryPoint);
  },
  judge: async (jobs) => jobs.map(({ code }) => ({ accepted: code === 'good', log: `judged ${code}` })),
};

test('each module takes the worst outcome of its entry points', async () => {
  const cases = [
    [['good'], 'valid'],
    [['unsupported'], 'refused'],
    [['good', 'limit'], 'refused'],
    [['unsupported', 'bad', 'good'], 'invalid'],
    [['bad', 'bug'], 'crashed'],
    [['invalid'], 'crashed'],
    [['internal'], 'crashed'],
    [['lost'], 'crashed'],
    [['good', 'good'], 'valid'],
  ];
  const results = await runRoute(
    route,
    cases.map(([entryPoints]) => ({ entryPoints })),
  );
  expect(results.map(({ shader, outcome }) => [shader.entryPoints, outcome])).toEqual(cases);
});

test("an invalid result holds the output and the judge's log", async () => {
  const [result] = await runRoute(route, [{ entryPoints: ['good', 'bad'] }]);
  expect(result).toMatchObject({ code: 'bad', message: 'judged bad' });
});
