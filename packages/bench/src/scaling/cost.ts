import { GCProfiler, getHeapStatistics } from 'node:v8';
import { cpuSeconds } from '@shader/conformance';

export interface Cost {
  readonly seconds: number;
  /** Bytes allocated on the heap, whether or not they stay in use. */
  readonly bytes: number;
}

/** How many times as much the large input costs as the small one, which is a tenth of its size. */
export interface Growth {
  readonly time: number;
  readonly memory: number;
}

export const factor = 10;

/**
 * There are ten copies of the small input, and their results are kept, so that both sides give the processor's caches and
 * the collector the same work. Each side's cost is its least, since noise only adds.
 */
export function measureGrowth(smalls: readonly (() => unknown)[], large: () => unknown, rounds: number): Growth {
  const smallCosts: Cost[] = [];
  const largeCosts: Cost[] = [];
  for (let round = 0; round < rounds; round++) {
    smallCosts.push(costOf(() => smalls.map((small) => small())));
    largeCosts.push(costOf(large));
  }
  const ratio = (key: keyof Cost): number =>
    (factor * Math.min(...largeCosts.map((cost) => cost[key]))) / Math.min(...smallCosts.map((cost) => cost[key]));
  return { time: ratio('seconds'), memory: ratio('bytes') };
}

function costOf(work: () => unknown): Cost {
  const profiler = new GCProfiler();
  profiler.start();
  const usedBefore = getHeapStatistics().used_heap_size;
  const start = cpuSeconds();
  work();
  const seconds = cpuSeconds() - start;
  let bytes = getHeapStatistics().used_heap_size - usedBefore;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { seconds, bytes };
}
