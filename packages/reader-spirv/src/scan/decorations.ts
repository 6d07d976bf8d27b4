import { Flag, type Interpolation, type Sampling } from '@shader/ir';
import { type BuiltIn, Decoration, FPFastMathMode } from '@shader/spirv';

/** The decorations of an id or of a struct member. */
export class Decorations {
  flags: number = Flag.None;
  builtIn: BuiltIn | undefined = undefined;
  location: number | undefined = undefined;
  component: number | undefined = undefined;
  index: number | undefined = undefined;
  interpolation: Interpolation | undefined = undefined;
  sampling: Sampling | undefined = undefined;
  set: number | undefined = undefined;
  binding: number | undefined = undefined;
  attachment: number | undefined = undefined;
  specId: number | undefined = undefined;
  offset: number | undefined = undefined;
  arrayStride: number | undefined = undefined;
  matrixStride: number | undefined = undefined;
  rowMajor: true | undefined = undefined;
  isBlock: true | undefined = undefined;
  isBufferBlock: true | undefined = undefined;
  members: (Decorations | undefined)[] | undefined = undefined;

  member(index: number): Decorations {
    return ((this.members ??= [])[index] ??= new Decorations());
  }

  /** Takes on the decorations of a group. */
  include(group: Decorations): void {
    const stated = Object.entries(group).filter(([key, value]) => value !== undefined && key !== 'members');
    Object.assign(this, Object.fromEntries(stated), { flags: this.flags | group.flags });
  }

  /** Records a decoration, given its first operand. Gives false for one that the IR cannot keep. */
  add(decoration: Decoration, operand: number): boolean {
    switch (decoration) {
      case Decoration.BuiltIn:
        this.builtIn = operand;
        break;
      case Decoration.Location:
        this.location = operand;
        break;
      case Decoration.Component:
        this.component = operand;
        break;
      case Decoration.Index:
        this.index = operand;
        break;
      case Decoration.DescriptorSet:
        this.set = operand;
        break;
      case Decoration.Binding:
        this.binding = operand;
        break;
      case Decoration.InputAttachmentIndex:
        this.attachment = operand;
        break;
      case Decoration.SpecId:
        this.specId = operand;
        break;
      case Decoration.Offset:
        this.offset = operand;
        break;
      case Decoration.ArrayStride:
        this.arrayStride = operand;
        break;
      case Decoration.MatrixStride:
        this.matrixStride = operand;
        break;
      case Decoration.RowMajor:
        this.rowMajor = true;
        break;
      case Decoration.Block:
        this.isBlock = true;
        break;
      case Decoration.BufferBlock:
        this.isBufferBlock = true;
        break;
      case Decoration.Flat:
        this.interpolation ??= 'flat';
        break;
      case Decoration.NoPerspective:
        this.interpolation ??= 'linear';
        break;
      case Decoration.PerVertexKHR:
        this.interpolation = 'per_vertex';
        break;
      case Decoration.Centroid:
        this.sampling ??= 'centroid';
        break;
      case Decoration.Sample:
        this.sampling = 'sample';
        break;
      default: {
        const flag = flagFor(decoration, operand);
        if (flag === undefined) return false;
        this.flags |= flag;
      }
    }
    return true;
  }
}

function flagFor(decoration: Decoration, operand: number): Flag | undefined {
  switch (decoration) {
    case Decoration.RelaxedPrecision:
      return Flag.Relaxed;
    case Decoration.NoContraction:
      return Flag.Precise;
    case Decoration.FPFastMathMode: {
      const freedom = FPFastMathMode.AllowContract | FPFastMathMode.AllowReassoc;
      return operand & FPFastMathMode.Fast || (operand & freedom) === freedom ? Flag.None : Flag.Precise;
    }
    case Decoration.NonUniform:
      return Flag.NonUniform;
    case Decoration.Coherent:
      return Flag.Coherent;
    case Decoration.Volatile:
      return Flag.Volatile;
    case Decoration.Aliased:
      return Flag.Aliased;
    case Decoration.NonWritable:
      return Flag.ReadOnly;
    case Decoration.NonReadable:
      return Flag.WriteOnly;
    case Decoration.Invariant:
      return Flag.Invariant;
    // These state a default, a fact for tools, or a promise that an optimiser may ignore.
    case Decoration.ColMajor:
    case Decoration.GLSLShared:
    case Decoration.GLSLPacked:
    case Decoration.Restrict:
    case Decoration.RestrictPointer:
    case Decoration.AliasedPointer:
    case Decoration.Uniform:
    case Decoration.UniformId:
    case Decoration.NoSignedWrap:
    case Decoration.NoUnsignedWrap:
    case Decoration.CounterBuffer:
    case Decoration.UserSemantic:
    case Decoration.UserTypeGOOGLE:
      return Flag.None;
    default:
      return undefined;
  }
}
