// A loop is counted if every pass tests a local variable and steps it towards failing that test, and nothing else in
// the loop writes it. Such a loop ends, and its counter has bounds between the test and the step.
import { isInteger } from '@shader/types';
import { Op } from '../enums.js';
import type { Block, Instruction, Loop } from '../instruction.js';
import { blocksOf, numberOf, someInstruction } from '../values.js';
import { type CounterBounds, isWithin, type Range, rangeOfType, type Ranges } from './ranges.js';

export interface Counter {
  readonly variable: Instruction;
  /** They hold from after `test`, or without one from the start of each pass, up to `step`. */
  readonly bounds: CounterBounds | undefined;
  readonly test: Instruction | undefined;
  /** The store that changes the variable. */
  readonly step: Instruction;
}

type Comparison = Op.Equal | Op.NotEqual | Op.Less | Op.LessEqual | Op.Greater | Op.GreaterEqual;

/** The loop goes past `exit` only if `tested` compares so with `limit`. */
interface Test {
  readonly exit: Instruction;
  readonly tested: Instruction;
  readonly comparison: Comparison;
  readonly limit: Instruction;
}

/** Each test that is tried costs a walk over the loop. */
const maxTests = 8;

const opposites: Record<Comparison, Comparison> = {
  [Op.Equal]: Op.NotEqual,
  [Op.NotEqual]: Op.Equal,
  [Op.Less]: Op.GreaterEqual,
  [Op.LessEqual]: Op.Greater,
  [Op.Greater]: Op.LessEqual,
  [Op.GreaterEqual]: Op.Less,
};

const mirrored: Record<Comparison, Comparison> = {
  [Op.Equal]: Op.Equal,
  [Op.NotEqual]: Op.NotEqual,
  [Op.Less]: Op.Greater,
  [Op.LessEqual]: Op.GreaterEqual,
  [Op.Greater]: Op.Less,
  [Op.GreaterEqual]: Op.LessEqual,
};

/** The counter of the loop at a position in a block, if it has one. */
export function findCounter(block: Block, position: number, ranges: Ranges): Counter | undefined {
  const loop = block[position] as Loop;
  const pass = certainPart(loop);
  let tried = 0;
  for (const exit of pass) {
    if (exit.op !== Op.If && exit.op !== Op.BreakIf) continue;
    for (const test of testsOf(exit, loop, pass)) {
      if (++tried > maxTests) return undefined;
      const step = findStep(test.tested, pass, loop);
      const counter = step && countWith(test, step, pass, valueBefore(step.args[0], block, position), ranges);
      if (counter) return counter;
    }
  }
  return undefined;
}

/** Whether a loop's body never comes to its continuing block. */
export function runsOnce(loop: Loop): boolean {
  return leaves(loop.data.body, loop) && !loop.data.body.some(continues);
}

/** The instructions that run, in this order, in every pass that leads to another. */
function certainPart({ data: { body, continuing } }: Loop): Block {
  const end = body.findIndex(continues);
  return (end < 0 ? body : body.slice(0, end)).concat(continuing);
}

/** Whether an instruction of a loop's body may continue that loop. */
export function continues(instruction: Instruction): boolean {
  if (instruction.op !== Op.If && instruction.op !== Op.Switch) return instruction.op === Op.Continue;
  return blocksOf(instruction).some((block) => block.some(continues));
}

function leaves(block: Block, loop: Loop): boolean {
  const last = block.at(-1);
  return last !== undefined && (last.op === Op.Return || (last.op === Op.Break && last.data === loop));
}

/** The comparisons that hold if the loop goes past an `If` or a `BreakIf`. */
function testsOf(exit: Instruction, loop: Loop, pass: Block): Test[] {
  const tests: Test[] = [];
  const add = (condition: Instruction | undefined, truth: boolean, depth: number): void => {
    if (!condition || depth === 0) return;
    const { op, args } = condition;
    if (op === Op.Not) return add(args[0], !truth, depth - 1);
    if (op === (truth ? Op.And : Op.Or)) return args.forEach((arg) => add(arg, truth, depth - 1));
    if (op === Op.Load) return add(leftSideOf(condition, truth, pass), truth, depth - 1);
    if (!(op in opposites)) return;
    const comparison = truth ? (op as Comparison) : opposites[op as Comparison];
    tests.push(
      { exit, tested: args[0], comparison, limit: args[1] },
      { exit, tested: args[1], comparison: mirrored[comparison], limit: args[0] },
    );
  };
  if (exit.op !== Op.If || leaves(exit.data.then, loop)) add(exit.args[0], false, maxTests);
  else if (leaves(exit.data.otherwise, loop)) add(exit.args[0], true, maxTests);
  return tests;
}

/** A short-circuit `a && b` is `var both = a; if a { both = b }`, and `a || b` is alike. Gives `a` for its load. */
function leftSideOf(load: Instruction, isAnd: boolean, pass: Block): Instruction | undefined {
  const variable = load.args[0];
  const start = pass.indexOf(variable);
  const end = pass.indexOf(load);
  if (start < 0 || end !== start + (isAnd ? 2 : 3)) return undefined;
  const left = variable.args[0];
  const condition = isAnd ? left : pass[start + 1];
  const branch = pass[end - 1];
  if (branch.op !== Op.If || branch.args[0] !== condition || branch.data.otherwise.length > 0) return undefined;
  return isAnd || (condition.op === Op.Not && condition.args[0] === left) ? left : undefined;
}

/** The loop's only write to the local variable that a value comes from, or goes to. */
function findStep(tested: Instruction, pass: Block, { data }: Loop): Instruction | undefined {
  const source = tested.op === Op.Load ? tested.args[0] : undefined;
  const step = pass.find(({ op, args }) => op === Op.Store && (source ? args[0] === source : args[1] === tested));
  const variable = step?.args[0];
  if (variable?.op !== Op.Variable || variable.data !== undefined || !pass.includes(tested)) return undefined;
  // A variable of the loop's own starts again on each pass.
  const upsets = (other: Instruction): boolean => other === variable || (other !== step && writes(other, variable));
  return someInstruction(data.body, upsets) || someInstruction(data.continuing, upsets) ? undefined : step;
}

function writes({ op, args }: Instruction, variable: Instruction): boolean {
  return op === Op.Store ? args[0] === variable : op === Op.Call && args.includes(variable);
}

/** What a variable holds at a position in a block, if the straight code before it says. */
function valueBefore(variable: Instruction, block: Block, position: number): Instruction | undefined {
  for (let index = position - 1; index >= 0; index--) {
    const earlier = block[index];
    if (earlier === variable) return earlier.args[0];
    if (writes(earlier, variable)) return earlier.op === Op.Store ? earlier.args[1] : undefined;
    if (earlier.op >= Op.If && earlier.op <= Op.Switch) return undefined;
  }
  return undefined;
}

function countWith(
  test: Test,
  step: Instruction,
  pass: Block,
  initial: Instruction | undefined,
  ranges: Ranges,
): Counter | undefined {
  const [variable, next] = step.args;
  const amount = amountOf(next, variable, pass);
  const stepsAt = pass.indexOf(step);
  const isTestFirst = pass.indexOf(test.exit) < stepsAt && test.tested !== next;
  if (!amount || !(isTestFirst || test.tested === next || pass.indexOf(test.tested) > stepsAt)) return undefined;
  if (!isInteger(next.type)) {
    const ends = initial && reachesFloatLimit(test, next.op, initial, amount);
    return ends ? { variable, bounds: undefined, test: undefined, step } : undefined;
  }
  if (next.type.bits > 32) return undefined;
  const start = initial ? ranges.of(initial) : rangeOfType(next.type);
  const bounds = boundsOf(test, isTestFirst, start, next, ranges.of(amount), ranges.of(test.limit));
  return bounds && { variable, bounds, test: isTestFirst ? test.exit : undefined, step };
}

/** The other operand of an operation on this pass's value of a variable. */
function amountOf({ op, args }: Instruction, variable: Instruction, pass: Block): Instruction | undefined {
  if (args.length !== 2) return undefined;
  const isCurrent = (value: Instruction): boolean =>
    value.op === Op.Load && value.args[0] === variable && pass.includes(value);
  if (isCurrent(args[0])) return args[1];
  return (op === Op.Add || op === Op.Multiply) && isCurrent(args[1]) ? args[0] : undefined;
}

/** A float counter moves only while its step is not lost in rounding. */
function reachesFloatLimit({ comparison, limit }: Test, op: Op, initial: Instruction, amount: Instruction): boolean {
  if (initial.op !== Op.Constant || limit.op !== Op.Constant || amount.op !== Op.Constant) return false;
  if (op !== Op.Add && op !== Op.Subtract) return false;
  const change = op === Op.Add ? numberOf(amount) : -numberOf(amount);
  const largest = Math.max(Math.abs(numberOf(initial)), Math.abs(numberOf(limit)), 1);
  const least = largest * 2 ** (amount.type.bits === 16 ? -9 : -22);
  if (comparison === Op.Less || comparison === Op.LessEqual) return change > least;
  return (comparison === Op.Greater || comparison === Op.GreaterEqual) && -change > least;
}

/** The values of a counter that steps, without wrapping, towards failing its test. */
function boundsOf(
  test: Test,
  isTestFirst: boolean,
  start: Range,
  { op, type }: Instruction,
  amount: Range,
  limit: Range,
): CounterBounds | undefined {
  const change = op === Op.Add ? amount : op === Op.Subtract ? { min: -amount.max, max: -amount.min } : undefined;
  let { comparison } = test;
  if (comparison === Op.NotEqual && isTestFirst && limit.min === limit.max) {
    // A counter that cannot skip its limit stays on one side of it.
    if (change && isWithin(change, 1, 1) && start.max <= limit.min) comparison = Op.Less;
    else if (start.min >= limit.max && (change ? isWithin(change, -1, -1) : limit.max === 0)) comparison = Op.Greater;
  }
  const shifts = op === Op.ShiftLeft || op === Op.ShiftRight;
  const scales = shifts ? isWithin(amount, 1, type.bits - 1) : amount.min >= 2;
  const whole = rangeOfType(type);
  if (comparison === Op.Less || comparison === Op.LessEqual) {
    const isStrict = comparison === Op.Less;
    const max = Math.max(limit.max - Number(isStrict), isTestFirst ? -Infinity : start.max);
    const grows = (op === Op.Multiply || op === Op.ShiftLeft) && scales && start.min >= 1;
    const highest = change ? max + change.max : max * (shifts ? 2 ** amount.max : amount.max);
    if (!(change ? change.min > 0 : grows) || highest > whole.max) return undefined;
    return { min: start.min, max, limit: isStrict && isTestFirst ? test.limit : undefined };
  }
  if (comparison !== Op.Greater && comparison !== Op.GreaterEqual) return undefined;
  const min = Math.min(limit.min + Number(comparison === Op.Greater), isTestFirst ? Infinity : start.min);
  const shrinks = (op === Op.Divide || op === Op.ShiftRight) && scales && min >= 1;
  const falls = change ? change.max < 0 && min + change.min >= whole.min : shrinks;
  return falls ? { min, max: start.max, limit: undefined } : undefined;
}
