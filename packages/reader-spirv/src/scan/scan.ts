// The first pass: checks the framing of every instruction, and notes where things are.
import { checkInputSize, type ErrorCode, LazyMap, ShaderError } from '@shader/ir';
import {
  AddressingModel,
  Capability,
  capabilityName,
  decorationName,
  Opcode,
  opcodeName,
  readString,
} from '@shader/spirv';
import { Decorations } from './decorations.js';
import { BasicBlock, type FunctionOutline, type InstructionSet, Outline } from './outline.js';

const headerLength = 5;
/** The specification's universal limits. */
const maxBound = 4_194_303;
const maxMembers = 16_383;

/** Instructions of NonSemantic.Shader.DebugInfo.100. */
const debugSource = 35;
const debugLine = 103;
const debugNoLine = 104;

export function scan(words: Uint32Array): Outline {
  checkInputSize(words.byteLength);
  const major = (words[1] >>> 16) & 0xff;
  const minor = (words[1] >>> 8) & 0xff;
  if (major !== 1 || minor > 6) {
    throw new ShaderError('unsupported', `SPIR-V ${major}.${minor} is not supported, only 1.0 to 1.6`, {
      wordOffset: 1,
    });
  }
  if (words[3] > maxBound) throw new ShaderError('limit', `the id bound is over ${maxBound}`, { wordOffset: 3 });
  return new Scanner(new Outline(words, words[3])).run();
}

class Scanner {
  private readonly words: Uint32Array;
  private at = headerLength;
  private end = headerLength;
  private function: FunctionOutline | undefined = undefined;
  private block: BasicBlock | undefined = undefined;
  /** The files that `OpString` and `DebugSource` ids stand for, once a line names them. */
  private readonly files = new LazyMap<number, string | undefined>();

  constructor(private readonly outline: Outline) {
    this.words = outline.words;
  }

  run(): Outline {
    const { words } = this;
    for (; this.at < words.length; this.at = this.end) {
      const opcode = words[this.at] & 0xffff;
      this.end = this.at + (words[this.at] >>> 16);
      if (this.end === this.at) this.fail('an instruction has a length of 0');
      if (this.end > words.length) this.fail(`the module is cut short inside ${opcodeName(opcode)}`);
      if (this.block) this.scanInBlock(opcode, this.block);
      else if (this.function) this.scanInFunction(opcode, this.function);
      else this.scanInModule(opcode);
    }
    if (this.function) this.fail('the module is cut short inside a function');
    return this.outline;
  }

  private scanInModule(opcode: Opcode): void {
    const { outline, at } = this;
    switch (opcode) {
      case Opcode.Capability:
        return this.checkCapability(this.word(1));
      case Opcode.MemoryModel:
        if (this.word(1) === AddressingModel.Logical || this.word(1) === AddressingModel.PhysicalStorageBuffer64)
          return;
        return this.fail('physical addressing is not supported', 'unsupported');
      case Opcode.ExtInstImport:
        return void outline.instructionSets.set(this.id(1), this.instructionSet(this.string(2)));
      case Opcode.EntryPoint:
        return void outline.entryPoints.push(at);
      case Opcode.ExecutionMode:
      case Opcode.ExecutionModeId:
        if (!outline.executionModes.get(this.word(1))?.push(at)) outline.executionModes.set(this.word(1), [at]);
        return;
      case Opcode.Name:
        return void (outline.names[this.id(1)] = this.string(2));
      case Opcode.MemberName:
        return void ((outline.memberNames[this.id(1)] ??= [])[this.memberIndex(2)] = this.string(3));
      case Opcode.Decorate:
      case Opcode.DecorateId:
      case Opcode.DecorateString:
        return this.decorate(this.decorationsOf(1), 2);
      case Opcode.MemberDecorate:
      case Opcode.MemberDecorateString:
        return this.decorate(this.decorationsOf(1).member(this.memberIndex(2)), 3);
      case Opcode.GroupDecorate:
      case Opcode.GroupMemberDecorate:
        return this.applyGroup(opcode === Opcode.GroupMemberDecorate);
      case Opcode.String:
        return void (outline.definitions[this.id(1)] = at);
      case Opcode.Function:
        this.function = {
          id: this.id(2),
          start: at,
          end: at,
          parameters: [],
          calls: [],
          entry: undefined,
          isOpen: false,
          depth: 0,
        };
        if (outline.functions.has(this.function.id)) this.fail(`%${this.function.id} is defined twice`);
        return void outline.functions.set(this.function.id, this.function);
      case Opcode.Constant:
      case Opcode.Variable:
        outline.definitions[this.id(2)] = at;
        return void outline.globals.push(at);
      case Opcode.Extension:
      case Opcode.Source:
      case Opcode.SourceContinued:
      case Opcode.SourceExtension:
      case Opcode.ModuleProcessed:
      case Opcode.DecorationGroup:
        return;
      default:
        if (!this.scanDebug(opcode)) outline.globals.push(at);
    }
  }

  private scanInFunction(opcode: Opcode, owner: FunctionOutline): void {
    const { outline, at } = this;
    if (opcode === Opcode.Label) {
      const id = this.id(1);
      if (outline.blocks[id]) this.fail(`%${id} is defined twice`);
      outline.blocks[id] = this.block = new BasicBlock(id, this.end, owner);
      owner.entry ??= this.block;
    } else if (opcode === Opcode.FunctionParameter && !owner.entry) {
      outline.definitions[this.id(2)] = at;
      owner.parameters.push(at);
    } else if (opcode === Opcode.FunctionEnd) {
      owner.end = at;
      this.function = undefined;
      outline.lines.clear(at);
    } else if (!this.scanDebug(opcode)) this.fail(`${opcodeName(opcode)} is outside any block`);
  }

  private scanInBlock(opcode: Opcode, block: BasicBlock): void {
    const { outline, at } = this;
    switch (opcode) {
      case Opcode.Load:
      case Opcode.AccessChain:
      case Opcode.InBoundsAccessChain:
      case Opcode.CopyObject:
      case Opcode.SampledImage:
      case Opcode.Image:
        return void (outline.definitions[this.id(2)] = at);
      case Opcode.ImageSampleDrefImplicitLod:
      case Opcode.ImageSampleDrefExplicitLod:
      case Opcode.ImageSampleProjDrefImplicitLod:
      case Opcode.ImageSampleProjDrefExplicitLod:
      case Opcode.ImageDrefGather:
      case Opcode.ImageSparseSampleDrefImplicitLod:
      case Opcode.ImageSparseSampleDrefExplicitLod:
      case Opcode.ImageSparseDrefGather:
        return void outline.comparisons.push(at);
      case Opcode.FunctionCall:
        return void block.owner.calls.push(at);
      case Opcode.Phi:
        return void (block.phisEnd = this.end);
      case Opcode.SelectionMerge:
      case Opcode.LoopMerge:
        return void (block.merge = at);
      case Opcode.Branch:
      case Opcode.BranchConditional:
      case Opcode.Switch:
      case Opcode.Return:
      case Opcode.ReturnValue:
      case Opcode.Kill:
      case Opcode.TerminateInvocation:
      case Opcode.Unreachable:
      case Opcode.IgnoreIntersectionKHR:
      case Opcode.TerminateRayKHR:
      case Opcode.EmitMeshTasksEXT:
        block.terminator = at;
        this.block = undefined;
        return outline.lines.clear(this.end);
      case Opcode.Label:
      case Opcode.FunctionEnd:
        return this.fail(`block %${block.id} does not end with a branch or return`);
      case Opcode.Line:
      case Opcode.NoLine:
      case Opcode.ExtInst:
        this.scanDebug(opcode);
    }
  }

  /** Notes source lines. Gives false if the instruction means something to the program. */
  private scanDebug(opcode: Opcode): boolean {
    const { lines, instructionSets } = this.outline;
    if (opcode === Opcode.Line) lines.set(this.at, this.file(this.id(1)), this.word(2), this.word(3));
    else if (opcode === Opcode.NoLine) lines.clear(this.at);
    else if (opcode === Opcode.ExtInst || opcode === Opcode.ExtInstWithForwardRefsKHR) {
      const set = instructionSets.get(this.word(3));
      if (set !== 'debug') return set === 'non-semantic';
      const instruction = this.word(4);
      if (instruction === debugSource) this.files.set(this.id(2), this.file(this.id(5)));
      else if (instruction === debugLine) lines.set(this.at, this.file(this.id(5)), this.constant(6), this.constant(8));
      else if (instruction === debugNoLine) lines.clear(this.at);
    } else return opcode === Opcode.Nop;
    return true;
  }

  private file(id: number): string | undefined {
    const { words } = this;
    const at = this.outline.definitions[id];
    if (!this.files.has(id) && at !== undefined && (words[at] & 0xffff) === Opcode.String) {
      this.files.set(id, readString(words, at + 2, at + (words[at] >>> 16)));
    }
    return this.files.get(id);
  }

  private constant(index: number): number {
    const at = this.outline.definitions[this.id(index)];
    return at === undefined ? 0 : (this.words[at + 3] ?? 0);
  }

  private instructionSet(name: string): InstructionSet {
    if (name === 'GLSL.std.450') return 'glsl';
    // The number is a revision. Later ones only add to the first, 100.
    if (name.startsWith('NonSemantic.Shader.DebugInfo.')) return 'debug';
    if (name.startsWith('NonSemantic.') || name.endsWith('DebugInfo.100') || name === 'DebugInfo')
      return 'non-semantic';
    return this.fail(`the instruction set ${JSON.stringify(name)} is not supported`, 'unsupported');
  }

  /** Most features are refused where they are used. For these, the capability is the clearer name. */
  private checkCapability(capability: Capability): void {
    switch (capability) {
      case Capability.Kernel:
      case Capability.Addresses:
      case Capability.UntypedPointersKHR:
      case Capability.CooperativeMatrixKHR:
      case Capability.CooperativeMatrixNV:
        this.fail(`capability ${capabilityName(capability)} is not supported`, 'unsupported');
    }
  }

  private decorationsOf(index: number): Decorations {
    return (this.outline.decorations[this.id(index)] ??= new Decorations());
  }

  private decorate(target: Decorations, index: number): void {
    const decoration = this.word(index);
    if (target.add(decoration, this.at + index + 1 < this.end ? this.word(index + 1) : 0)) return;
    this.fail(`decoration ${decorationName(decoration)} is not supported`, 'unsupported');
  }

  private applyGroup(toMembers: boolean): void {
    const group = this.decorationsOf(1);
    for (let index = 2; this.at + index < this.end; index++) {
      const target = this.decorationsOf(index);
      (toMembers ? target.member(this.memberIndex(++index)) : target).include(group);
    }
  }

  private word(index: number): number {
    if (this.at + index >= this.end) this.fail(`${opcodeName(this.words[this.at] & 0xffff)} has too few operands`);
    return this.words[this.at + index];
  }

  private id(index: number): number {
    const id = this.word(index);
    return id < this.outline.bound ? id : this.fail(`%${id} is past the id bound`);
  }

  private memberIndex(index: number): number {
    return this.word(index) < maxMembers ? this.word(index) : this.fail(`a struct has no member ${this.word(index)}`);
  }

  private string(index: number): string {
    return readString(this.words, this.at + index, this.end);
  }

  private fail(message: string, code: ErrorCode = 'invalid'): never {
    throw new ShaderError(code, message, { wordOffset: this.at });
  }
}
