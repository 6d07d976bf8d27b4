// The build inlines every enum of this file into the packages that use it.

/** The operations. Stored modules hold these numbers, so none is ever changed or reused. */
export enum Op {
  // Values that no block computes
  /** A scalar. `data` holds its bits. */
  Constant = 1,
  /** A constant vector, matrix, array or struct. `args` are its parts. */
  Composite = 2,
  /** The zero of an array or struct. */
  Zero = 3,
  /** A scalar that the host may set. `args` holds its default, if it has one. */
  Override = 4,
  Parameter = 5,

  // Memory
  /** A pointer to new memory. `args` holds the initial value, if there is one. */
  Variable = 10,
  /** A pointer to a part of a variable, parameter or view, which is `args[0]`. The indices follow. */
  Access = 11,
  Load = 12,
  Store = 13,
  /** The number of elements in the runtime-sized array that `args[0]` points to. */
  ArrayLength = 14,
  /**
   * A pointer to another type in the buffer that `args[0]` points to. A byte offset follows, which is rounded down to
   * the type's alignment, and may be followed by a size. With neither, it is the same buffer, cut to fit its new type.
   */
  BufferView = 15,
  /** The bytes in the buffer that `args[0]` points to. */
  BufferLength = 16,
  /** Does nothing, but counts as a static use of the resource `args[0]`, as WGSL's `_ = resource;` does. */
  Mention = 17,

  // Control flow
  If = 20,
  Loop = 21,
  Switch = 22,
  Call = 23,
  /** Leaves the innermost loop, or the innermost switch inside that loop. */
  Break = 24,
  /** Ends a loop's continuing block: leaves the loop if `args[0]` holds, and repeats it if not. */
  BreakIf = 25,
  Continue = 26,
  /** Goes on to the next case of the innermost switch. */
  Fallthrough = 27,
  Return = 28,
  /** Ends the invocation and discards its fragment. */
  Kill = 29,
  Unreachable = 30,
  /** Discards the fragment. The invocation goes on as a helper, and writes nothing. */
  Demote = 31,
  IsHelperInvocation = 32,

  // Shapes and conversions
  /** A vector from scalars and vectors, or a matrix, array or struct from its parts. One scalar fills a vector. */
  Construct = 40,
  /** The part of `args[0]` that the remaining operands index. */
  Extract = 41,
  /** `args[0]` with `args[1]` in place of the part that the remaining operands index. */
  Insert = 42,
  Swizzle = 43,
  /** `args[0] ? args[1] : args[2]`, by component if the condition is a vector. */
  Select = 44,
  /** The same number in another type. Integers widen by the signedness of the operand. */
  Convert = 45,
  Bitcast = 46,

  // Arithmetic
  Negate = 50,
  Add = 51,
  Subtract = 52,
  Multiply = 53,
  Divide = 54,
  /** Takes the sign of the dividend. */
  Remainder = 55,
  /** Takes the sign of the divisor. */
  Modulo = 56,
  /** The upper half of the double-width product. */
  MultiplyHigh = 57,
  /** A float vector or matrix times a scalar. */
  Scale = 58,
  /** The product of two matrices, or of a matrix and a vector in either order. */
  MatrixMultiply = 59,
  Transpose = 60,
  Determinant = 61,
  Inverse = 62,
  Dot = 63,

  // Logic and comparison
  Not = 70,
  /** Evaluates both operands, as does `Or`. */
  And = 71,
  Or = 72,
  Any = 73,
  All = 74,
  Equal = 75,
  /** True if an operand is NaN. Every other comparison is then false. */
  NotEqual = 76,
  OrderedNotEqual = 77,
  Less = 78,
  LessEqual = 79,
  Greater = 80,
  GreaterEqual = 81,
  IsNan = 82,
  IsInfinite = 83,

  // Bits
  BitNot = 90,
  BitAnd = 91,
  BitOr = 92,
  BitXor = 93,
  ShiftLeft = 94,
  /** Arithmetic if `args[0]` is signed. */
  ShiftRight = 95,
  CountOneBits = 96,
  ReverseBits = 97,
  /** The index of the highest bit that differs from the sign, or all ones if none does. */
  FirstLeadingBit = 98,
  FirstTrailingBit = 99,
  ExtractBits = 100,
  InsertBits = 101,

  // Mathematics
  Abs = 110,
  Sign = 111,
  Min = 112,
  Max = 113,
  Clamp = 114,
  /** Gives the other operand if one is NaN, as do `NumberMax` and `NumberClamp`. */
  NumberMin = 115,
  NumberMax = 116,
  NumberClamp = 117,
  Floor = 118,
  Ceil = 119,
  /** Ties go to the even number. */
  Round = 120,
  Trunc = 121,
  Fract = 122,
  /** What `Trunc` takes away. */
  ModfFraction = 123,
  FrexpFraction = 124,
  FrexpExponent = 125,
  Ldexp = 126,
  Radians = 127,
  Degrees = 128,
  Sin = 129,
  Cos = 130,
  Tan = 131,
  Asin = 132,
  Acos = 133,
  Atan = 134,
  Sinh = 135,
  Cosh = 136,
  Tanh = 137,
  Asinh = 138,
  Acosh = 139,
  Atanh = 140,
  Exp = 141,
  Log = 142,
  Exp2 = 143,
  Log2 = 144,
  Sqrt = 145,
  InverseSqrt = 146,
  QuantizeToF16 = 147,
  Atan2 = 148,
  Pow = 149,
  Step = 150,
  Mix = 151,
  SmoothStep = 152,
  Fma = 153,
  Length = 154,
  Distance = 155,
  Normalize = 156,
  Cross = 157,
  FaceForward = 158,
  Reflect = 159,
  Refract = 160,

  // Packing
  Pack4x8Snorm = 180,
  Pack4x8Unorm = 181,
  Pack2x16Snorm = 182,
  Pack2x16Unorm = 183,
  Pack2x16Float = 184,
  Unpack4x8Snorm = 185,
  Unpack4x8Unorm = 186,
  Unpack2x16Snorm = 187,
  Unpack2x16Unorm = 188,
  Unpack2x16Float = 189,

  // Derivatives and interpolation
  Dpdx = 210,
  DpdxCoarse = 211,
  DpdxFine = 212,
  Dpdy = 213,
  DpdyCoarse = 214,
  DpdyFine = 215,
  Fwidth = 216,
  FwidthCoarse = 217,
  FwidthFine = 218,
  /** `args[0]` is an input variable, here and in the next two. */
  InterpolateAtCentroid = 219,
  InterpolateAtSample = 220,
  InterpolateAtOffset = 221,

  // Textures
  /** For every texture operation, `args[0]` points to the texture, and `data` says which operands follow. */
  TextureSample = 230,
  TextureGather = 231,
  TextureLoad = 232,
  TextureStore = 233,
  /** Unsigned, without the layers. */
  TextureSize = 234,
  TextureLayers = 235,
  TextureLevels = 236,
  TextureSamples = 237,
  /** The level that a sample would read, and the level before clamping. */
  TextureLod = 238,
  /** A pointer to one texel, for atomics. */
  TexelPointer = 239,
  /** Reads the status of a sparse read, whose result is a struct of that status and the texel. */
  IsResident = 240,

  // Atomics and synchronisation
  /** Atomics are relaxed. `args[0]` points to an integer or an atomic, and the result is its old value. */
  AtomicLoad = 250,
  AtomicStore = 251,
  AtomicExchange = 252,
  /** Takes the pointer, the expected value and the new one. It never fails spuriously. */
  AtomicCompareExchange = 253,
  AtomicAdd = 254,
  AtomicSubtract = 255,
  /** Compares by the signedness of `args[1]`, as does `AtomicMax`. */
  AtomicMin = 256,
  AtomicMax = 257,
  AtomicAnd = 258,
  AtomicOr = 259,
  AtomicXor = 260,
  Barrier = 261,
  BeginInterlock = 262,
  EndInterlock = 263,

  // Subgroups
  SubgroupElect = 270,
  SubgroupAll = 271,
  SubgroupAny = 272,
  SubgroupAllEqual = 273,
  SubgroupBallot = 274,
  SubgroupInverseBallot = 275,
  SubgroupBallotBit = 276,
  /** `data` is a `Scan`, as it is from `SubgroupAdd` to `SubgroupXor`. */
  SubgroupBallotCount = 277,
  SubgroupBallotFirst = 278,
  SubgroupBallotLast = 279,
  SubgroupBroadcast = 280,
  SubgroupBroadcastFirst = 281,
  SubgroupShuffle = 282,
  SubgroupShuffleXor = 283,
  SubgroupShuffleUp = 284,
  SubgroupShuffleDown = 285,
  SubgroupAdd = 286,
  SubgroupMultiply = 287,
  SubgroupMin = 288,
  SubgroupMax = 289,
  SubgroupAnd = 290,
  SubgroupOr = 291,
  SubgroupXor = 292,
  QuadBroadcast = 293,
  QuadSwapX = 294,
  QuadSwapY = 295,
  QuadSwapDiagonal = 296,
}

/** Qualifiers of an instruction or a struct member. Stored modules hold these bits. */
export enum Flag {
  None = 0,
  /** Must not be fused or reassociated with other arithmetic. */
  Precise = 1 << 0,
  /** May be computed or held at 16 bits. */
  Relaxed = 1 << 1,
  /** A resource index that may differ between invocations. */
  NonUniform = 1 << 2,
  /** Writes become visible to other workgroups. */
  Coherent = 1 << 3,
  Volatile = 1 << 4,
  /** May share memory with another resource. */
  Aliased = 1 << 5,
  ReadOnly = 1 << 6,
  WriteOnly = 1 << 7,
  /** An output that must get the same value from the same expression in every shader. */
  Invariant = 1 << 8,
  /** A hint to unroll a loop or flatten a branch. */
  Unroll = 1 << 9,
  /** A hint to keep a loop or branch. */
  DontUnroll = 1 << 10,
  /**
   * The source promises what WGSL does: a result for any divisor, shift, conversion, bit range, index and texel, zeroed
   * workgroup memory, and a uniform buffer that needs no optional layout feature.
   */
  Defined = 1 << 11,
  /** A texture that WGSL calls external. Elsewhere it is one 2D texture. */
  External = 1 << 12,
}

/** The operands that may follow the texture, in the order in which they do. */
export enum TextureOperand {
  Sampler = 1 << 0,
  Coordinates = 1 << 1,
  /** An integer, or a float that is rounded to the nearest layer. */
  Layer = 1 << 2,
  /** The depth to compare with. */
  Reference = 1 << 3,
  Bias = 1 << 4,
  Level = 1 << 5,
  GradientX = 1 << 6,
  GradientY = 1 << 7,
  Offset = 1 << 8,
  /** An array of four offsets, one for each texel of a gather. */
  Offsets = 1 << 9,
  Sample = 1 << 10,
  MinLevel = 1 << 11,
  /** The channel that a gather reads. */
  Component = 1 << 12,
  /** The value to store. */
  Texel = 1 << 13,
}

/** The kinds of memory that a barrier orders. */
export enum Memory {
  None = 0,
  Storage = 1 << 0,
  Workgroup = 1 << 1,
  Texture = 1 << 2,
}

/** What code does with a resource. One that it only names has none of these. */
export enum ResourceUse {
  None = 0,
  Read = 1 << 0,
  Written = 1 << 1,
  Atomic = 1 << 2,
  /** A texture or a sampler takes part in a sample, a gather or a query of the level, with no comparison. */
  Sampled = 1 << 3,
  Compared = 1 << 4,
  /** Its size, length, levels or samples are asked for. */
  Queried = 1 << 5,
}

/** What an operation does beside computing a result from its operands. */
export enum Trait {
  None = 0,
  Reads = 1 << 0,
  /** Has an effect, and so stays even if its result is unused. */
  Writes = 1 << 1,
  /** Ends its block. */
  Exits = 1 << 2,
  /** Depends on which other invocations run it. */
  Convergent = 1 << 3,
  /** For the fragment stage only. */
  Fragment = 1 << 4,
  /** Needs the neighbouring invocations of a quad. */
  Derivative = 1 << 5,
  /** For the compute stage only. */
  Compute = 1 << 6,
  /** Needs one of the interlock modes. */
  Interlock = 1 << 7,
}

/** The types that `T` may stand for in a signature: scalars and vectors, unless the name says otherwise. */
export enum Domain {
  None,
  Any,
  Boolean,
  Integer,
  Float,
  /** Integer or float. */
  Number,
  /** Integer or boolean. */
  Bits,
  NumberVector,
  /** A float vector of three components. */
  FloatTriple,
  /** A float vector or matrix. */
  FloatComposite,
  SquareMatrix,
}
