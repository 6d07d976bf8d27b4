import { measureGrowth } from './cost.js';

jest.mock('@shader/conformance', () => ({ cpuSeconds: () => mockClock }));

let mockClock = 0;

const costing = (units) => () => {
  mockClock += units;
  return Array.from({ length: units }, () => new Array(10_000).fill(0));
};

test.each([
  ['linear', 100, 10],
  ['quadratic', 1000, 100],
])('%s work is seen as such', (_, units, ratio) => {
  const { time, memory } = measureGrowth(new Array(10).fill(costing(10)), costing(units), 3);
  expect(time).toBe(ratio);
  expect(memory / ratio).toBeCloseTo(1, 0);
});
