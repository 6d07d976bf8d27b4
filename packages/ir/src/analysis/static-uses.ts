// What an entry point names, whether or not that code can run. A function's summary holds what its own body does, and
// what its callees do through their parameters. The rest of a callee's work is collected once for each entry point, so
// a long chain of calls does not copy it at every step.
import { Op, ResourceUse, TextureOperand } from '../enums.js';
import type { Call, GlobalVariable, Instruction, TextureInstruction } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import { checkReach } from '../limits.js';
import type { Module, ShaderFunction } from '../module.js';
import { isTextureInstruction } from '../texture-operands.js';
import { forEachInstruction, isResourceSpace, rootOf } from '../values.js';

export interface StaticUses<Root extends Instruction = GlobalVariable> {
  /** Bits of `ResourceUse` for each resource that is named. */
  readonly resources: Map<Root, number>;
  /** For each texture, the samplers that it is used with. A combined texture is its own. */
  readonly samplers: Map<Root, Set<Root>>;
}

/** Its roots are resources, and the function's parameters that point into them. */
interface Summary extends StaticUses<Instruction> {
  readonly callees: Set<ShaderFunction>;
  /** The pairs of a texture and a sampler of which at least one is a parameter. */
  readonly openPairs: [Instruction, Instruction][];
}

/** The resources that each entry point uses, through calls and pointer parameters, dead code included. */
export function findStaticUses(module: Module, entryPoints: readonly EntryPoint[] = module.entryPoints): StaticUses[] {
  const finder = new UseFinder();
  for (const each of module.functions) finder.summarize(each);
  return entryPoints.map((entry) => finder.collect(entry.function));
}

class UseFinder {
  /** For each function's id. */
  private readonly summaries: Summary[] = [];
  private steps = 0;

  summarize({ body }: ShaderFunction): void {
    const summary: Summary = { resources: new Map(), samplers: new Map(), callees: new Set(), openPairs: [] };
    forEachInstruction(body, (instruction) => {
      const { op, args } = instruction;
      if (op === Op.Call) this.noteCall(summary, instruction);
      else if (isTextureInstruction(instruction)) noteTextureUse(summary, instruction);
      else if (args.length > 0) notePointer(summary, args[0], memoryUseOf(op));
    });
    this.summaries.push(summary);
  }

  collect(root: ShaderFunction): StaticUses {
    const uses: StaticUses<Instruction> = { resources: new Map(), samplers: new Map() };
    const reached = new Set([root]);
    for (const { id } of reached) {
      const { resources, samplers, callees } = this.summaries[id];
      this.spend(resources.size + callees.size);
      for (const callee of callees) reached.add(callee);
      for (const [resource, use] of resources) if (resource.op === Op.Variable) notePointer(uses, resource, use);
      for (const [texture, partners] of samplers) {
        this.spend(partners.size);
        for (const sampler of partners) if (!isOpen(texture, sampler)) addPair(uses, texture, sampler);
      }
    }
    return uses as StaticUses;
  }

  private noteCall(caller: Summary, { args, data: callee }: Call): void {
    const { parameters } = callee;
    const { resources, openPairs } = this.summaries[callee.id];
    caller.callees.add(callee);
    for (let index = 0; index < args.length; index++)
      notePointer(caller, args[index], resources.get(parameters[index]) ?? ResourceUse.None);
    const passed = (root: Instruction): Instruction =>
      // A function's parameters have consecutive ids.
      root.op === Op.Parameter ? rootOf(args[root.id - parameters[0].id]) : root;
    this.spend(openPairs.length);
    for (const [texture, sampler] of openPairs) notePair(caller, passed(texture), passed(sampler));
  }

  private spend(steps: number): void {
    checkReach((this.steps += steps));
  }
}

function memoryUseOf(op: Op): number {
  if (op === Op.Load) return ResourceUse.Read;
  if (op === Op.Store) return ResourceUse.Written;
  if (op === Op.ArrayLength || op === Op.BufferLength) return ResourceUse.Queried;
  if (op < Op.AtomicLoad || op > Op.AtomicXor) return ResourceUse.None;
  const reads = op === Op.AtomicStore ? ResourceUse.None : ResourceUse.Read;
  return ResourceUse.Atomic | reads | (op === Op.AtomicLoad ? ResourceUse.None : ResourceUse.Written);
}

function noteTextureUse(summary: Summary, { op, args, data: operands }: TextureInstruction): void {
  if (operands & TextureOperand.Sampler) {
    const use = operands & TextureOperand.Reference ? ResourceUse.Compared : ResourceUse.Sampled;
    notePointer(summary, args[0], use);
    notePointer(summary, args[1], use);
    notePair(summary, rootOf(args[0]), rootOf(args[1]));
  } else if (op === Op.TextureLoad) notePointer(summary, args[0], ResourceUse.Read);
  else if (op === Op.TextureStore) notePointer(summary, args[0], ResourceUse.Written);
  else notePointer(summary, args[0], op === Op.TexelPointer ? ResourceUse.None : ResourceUse.Queried);
}

/** Does nothing unless the value points into a resource. */
function notePointer({ resources }: StaticUses<Instruction>, value: Instruction, use: number): void {
  const { type } = value;
  if (type.kind !== 'pointer' || !(isResourceSpace(type.space) || type.space === 'texel')) return;
  const root = rootOf(value);
  resources.set(root, (resources.get(root) ?? ResourceUse.None) | use);
}

function notePair(summary: Summary, texture: Instruction, sampler: Instruction): void {
  if (addPair(summary, texture, sampler) && isOpen(texture, sampler)) summary.openPairs.push([texture, sampler]);
}

function isOpen(texture: Instruction, sampler: Instruction): boolean {
  return texture.op === Op.Parameter || sampler.op === Op.Parameter;
}

/** Gives whether the pair is new. */
function addPair({ samplers }: StaticUses<Instruction>, texture: Instruction, sampler: Instruction): boolean {
  const partners = samplers.get(texture) ?? new Set();
  if (partners.has(sampler)) return false;
  samplers.set(texture, partners.add(sampler));
  return true;
}
