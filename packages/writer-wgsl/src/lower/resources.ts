// The buffers, textures and samplers of a module, and what has been declared for each.
import type { Declaration, Expression } from '@shader/emit';
import { type BindingPoint, type GlobalVariable, type Instruction, LazyMap } from '@shader/ir';
import type { Stored } from '../analysis/layouts.js';
import type { WgslBinding } from '../options.js';
import type { Companion } from './bindings.js';
import type { TextureForm } from './texture-types.js';

/** One variable of the source. An array of resources has a declaration for each element. */
export class Resource {
  readonly bindings: WgslBinding[] = [];
  readonly declared: Partial<Record<Companion, Expression[]>> = {};
  form: TextureForm | undefined = undefined;
  /** Set where another resource has its binding. */
  movedTo: BindingPoint | undefined = undefined;
  declaration: Declaration | undefined = undefined;

  constructor(
    readonly variable: GlobalVariable,
    readonly count: number,
  ) {}
}

export class Resources {
  readonly all = new Map<Instruction, Resource>();
  /** The resources that no variable of the source stands behind. */
  readonly added: WgslBinding[] = [];
  /** For each variable's id, how its memory is declared, and for a combined parameter's, its sampler. */
  readonly stored: (Stored | undefined)[] = [];
  readonly pairedSamplers: (Expression | undefined)[] = [];
  /** The value of each run-time index into an array of resources, in the case that is being written. */
  readonly chosen = new LazyMap<Instruction, number>();
  hasArrays = false;
  hasWritableTexture = false;
  immediateSize = 0;

  get bindings(): WgslBinding[] {
    const bindings: WgslBinding[] = [];
    for (const resource of this.all.values()) for (const binding of resource.bindings) bindings.push(binding);
    return bindings.concat(this.added);
  }
}
