// Runs IR on unsigned integers and booleans, so that tests of control flow can say what a function does.
import { type Block, type Instruction, type Loop, type Module, Op, operations } from '@shader/ir';

interface Pointer {
  readonly cells: Record<string, number>;
  readonly path: string;
}

const binaryOperations: Partial<Record<Op, (a: number, b: number) => number | boolean>> = {
  [Op.Add]: (a, b) => a + b,
  [Op.Multiply]: (a, b) => a * b,
  [Op.Less]: (a, b) => a < b,
  [Op.Equal]: (a, b) => a === b,
  [Op.Not]: (a) => !a,
};

/** Calls the function `test`, and gives the values that it stores in the variable `out`, in order. */
export function run(module: Module, args: number[]): number[] {
  const values = new Map<Instruction, number | Pointer>();
  const stored: number[] = [];
  const numberOf = (value: Instruction) => Number(value.op === Op.Constant ? value.data : values.get(value));
  const pointerOf = (value: Instruction) => values.get(value) as Pointer;

  /** Gives the exit that ends the block, if one does. */
  function runBlock(block: Block): Instruction | undefined {
    for (const instruction of block) {
      const exit = step(instruction);
      if (exit) return exit;
    }
    return undefined;
  }

  function runLoop(loop: Loop): Instruction | undefined {
    for (let trip = 0; trip < 100; trip++) {
      const exit = runBlock(loop.data.body);
      if (exit && exit.op !== Op.Continue) return exit.data === loop ? undefined : exit;
      if (runBlock(loop.data.continuing)) return undefined;
    }
    throw new Error('a loop does not end');
  }

  function step(instruction: Instruction): Instruction | undefined {
    const [first, second] = instruction.args;
    switch (instruction.op) {
      case Op.If:
        return runBlock(numberOf(first) ? instruction.data.then : instruction.data.otherwise);
      case Op.Loop:
        return runLoop(instruction);
      case Op.Switch: {
        const cases = instruction.data;
        let index = cases.findIndex((each) => each.values.some((bits) => Number(bits) === numberOf(first)));
        if (index < 0) index = cases.findIndex((each) => each.isDefault);
        let exit = runBlock(cases[index].body);
        while (exit?.op === Op.Fallthrough) exit = runBlock(cases[++index].body);
        return exit?.data === instruction ? undefined : exit;
      }
      case Op.BreakIf:
        return numberOf(first) ? instruction : undefined;
      case Op.Break:
      case Op.Continue:
      case Op.Fallthrough:
      case Op.Return:
        return instruction;
      case Op.Store:
        if (first.name === 'out') stored.push(numberOf(second));
        else pointerOf(first).cells[pointerOf(first).path] = numberOf(second);
        return undefined;
      default:
        values.set(instruction, compute(instruction));
        return undefined;
    }
  }

  function compute({ op, args: [first, ...rest] }: Instruction): number | Pointer {
    if (op === Op.Variable) return { cells: {}, path: '' };
    if (op === Op.Access) return { cells: pointerOf(first).cells, path: rest.map(numberOf).join() };
    if (op === Op.Load) return pointerOf(first).cells[pointerOf(first).path];
    const operation = binaryOperations[op];
    if (!operation) throw new Error(`'${operations[op].name}' was reached`);
    return Number(operation(numberOf(first), rest[0] && numberOf(rest[0])));
  }

  const [test] = module.functions.filter(({ name }) => name === 'test');
  test.parameters.forEach((parameter, index) => values.set(parameter, args[index]));
  runBlock(test.body);
  return stored;
}
