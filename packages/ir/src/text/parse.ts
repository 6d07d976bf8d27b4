import { Builder } from '../builder.js';
import { reportingBugs } from '../error.js';
import type { GlobalVariable, Instruction } from '../instruction.js';
import { type Mode, modes, type Stage } from '../interface.js';
import { checkInputSize } from '../limits.js';
import type { Module } from '../module.js';
import { isGlobalVariable } from '../values.js';
import { type AttributeReaders, parseAttributes } from './attributes.js';
import { parseName } from './labels.js';
import { InstructionParser } from './parse-instructions.js';
import { OperandParser } from './parse-operands.js';
import { Scanner } from './scanner.js';

export interface ParseOptions {
  /** The name that positions give for the text. */
  file?: string;
}

const stages: Record<Stage, true> = { vertex: true, fragment: true, compute: true };

/** Builds the module that a text in the form of `disassemble` describes. */
export function parse(text: string, options: ParseOptions = {}): Module {
  return reportingBugs(() => {
    checkInputSize(text.length);
    return new ModuleParser(new Scanner(text, options.file)).parse();
  });
}

class ModuleParser {
  private readonly builder: Builder;
  private readonly operands: OperandParser;
  private readonly instructions: InstructionParser;

  constructor(private readonly scanner: Scanner) {
    this.builder = new Builder(scanner.locate);
    this.operands = new OperandParser(scanner, this.builder);
    this.instructions = new InstructionParser(scanner, this.builder, this.operands);
  }

  parse(): Module {
    const { scanner } = this;
    while (scanner.token.kind !== 'end') {
      if (scanner.accept('struct')) this.operands.declareStruct();
      else if (scanner.accept('function')) this.instructions.function();
      else if (scanner.is('entry_point')) this.entryPoint();
      else if (!scanner.accept(';')) this.instructions.instruction();
    }
    return this.builder.finish();
  }

  private entryPoint(): void {
    const { scanner, builder } = this;
    const { functions } = this.instructions;
    const { offset } = scanner.next();
    const stage = scanner.oneOf(stages, 'vertex, fragment or compute');
    const name = functions.isNext ? undefined : parseName(scanner);
    const entry = {
      stage,
      function: functions.use(),
      inputs: [] as GlobalVariable[],
      outputs: [] as GlobalVariable[],
      workgroupSize: [] as Instruction[],
      subgroupSize: undefined as Instruction | undefined,
      modes: [] as Mode[],
    };
    const readers: AttributeReaders = {
      inputs: () => (entry.inputs = scanner.list('(', ')', () => this.variable())),
      outputs: () => (entry.outputs = scanner.list('(', ')', () => this.variable())),
      workgroup_size: () => (entry.workgroupSize = scanner.list('(', ')', () => this.operands.value())),
      subgroup_size: () => {
        scanner.expect('(');
        entry.subgroupSize = this.operands.value();
        scanner.expect(')');
      },
    };
    for (const mode of modes) readers[mode] = () => entry.modes.push(mode);
    parseAttributes(scanner, readers, false);
    builder.position = offset;
    builder.entryPoint({ name: name ?? entry.function.name, ...entry });
    scanner.endStatement();
  }

  private variable(): GlobalVariable {
    const { token } = this.scanner;
    const value = this.operands.values.use();
    return isGlobalVariable(value) ? value : this.scanner.expected('a variable', token);
  }
}
