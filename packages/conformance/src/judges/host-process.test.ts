import { runInHosts } from './host-process.js';

const script = `
  const fs = require('node:fs');
  const answers = fs.openSync(process.argv[2], 'w');
  for (const job of JSON.parse(fs.readFileSync(process.argv[1], 'utf8'))) {
    if (job === 'crash') process.exit(1);
    while (job === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    fs.writeSync(answers, JSON.stringify(job * 2) + '\\n');
  }`;

const host = {
  name: 'the doubler',
  environment: process.env,
  timeoutSeconds: 3,
  commandLine: (...files) => [process.execPath, '-e', script, ...files],
  answerForLost: (_, fate) => fate.trim(),
};

test('a crash or a hang costs one job, and the answers keep their order', async () => {
  const numbers = Array.from({ length: 45 }, (_, index) => index);
  expect(await runInHosts(host, ['crash', 'hang', ...numbers])).toEqual([
    'crashed',
    'gave no answer in 3 seconds',
    ...numbers.map((number) => number * 2),
  ]);
}, 30_000);

test('a host that cannot start is a fault of the set-up', async () => {
  const broken = { ...host, commandLine: () => [process.execPath, '-e', 'throw 1'] };
  await expect(runInHosts(broken, [1])).rejects.toThrow('the doubler did not start');
});
