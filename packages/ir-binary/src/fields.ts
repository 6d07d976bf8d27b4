// The numbers of the fields in ir.proto, an enum for each message, and those that frame instructions and positions.

export enum ModuleField {
  Magic = 1,
  Size = 2,
  Checksum = 3,
  Version = 4,
  Strings = 5,
  Positions = 6,
  Declarations = 7,
}

export enum DeclarationField {
  Code = 1,
  Variable = 2,
  Override = 3,
  Function = 4,
  EntryPoint = 5,
  Array = 6,
  Struct = 7,
  Pointer = 8,
  Atomic = 9,
  Texture = 10,
  Combined = 11,
}

export enum CodeField {
  Code = 1,
}

export enum VariableField {
  Name = 1,
  Type = 2,
  Space = 3,
  Flags = 4,
  Initial = 5,
  Group = 6,
  Binding = 7,
  Attachment = 8,
  Builtin = 9,
  Location = 10,
  Component = 11,
  BlendSource = 12,
  Interpolation = 13,
  Sampling = 14,
}

export enum OverrideField {
  Name = 1,
  Type = 2,
  Flags = 3,
  Initial = 4,
  Id = 5,
}

export enum FunctionField {
  Name = 1,
  ReturnType = 2,
  Parameters = 3,
  Code = 4,
}

export enum ParameterField {
  Name = 1,
  Type = 2,
  Flags = 3,
}

export enum EntryPointField {
  Name = 1,
  Stage = 2,
  Function = 3,
  Inputs = 4,
  Outputs = 5,
  WorkgroupSize = 6,
  Modes = 7,
  SubgroupSize = 8,
}

export enum ArrayTypeField {
  Element = 1,
  Count = 2,
  Stride = 3,
  Length = 4,
}

export enum StructTypeField {
  Name = 1,
  Members = 2,
  Size = 3,
  Alignment = 4,
}

export enum MemberField {
  Name = 1,
  Type = 2,
  Flags = 3,
  Offset = 4,
  MatrixStride = 5,
  RowMajor = 6,
}

export enum PointerTypeField {
  Element = 1,
  Space = 2,
}

export enum AtomicTypeField {
  Element = 1,
}

export enum TextureTypeField {
  Element = 1,
  Dimension = 2,
  Arrayed = 3,
  Multisampled = 4,
  Depth = 5,
  Format = 6,
}

export enum CombinedTypeField {
  Element = 1,
}

/** What follows the operation of an instruction. The count of operands is in units of `Operand`. */
export enum Shape {
  None = 0,
  Type = 1,
  Data = 2,
  Flags = 4,
  Name = 8,
  Operand = 16,
}

/** What follows a 0 in code, to go on to the next block of a construct or to end it. */
export enum Marker {
  End = 0,
  Else = 1,
  Continuing = 2,
  Case = 3,
  DefaultCase = 4,
}

/** The numbers that a run of positions holds. */
export enum PositionPart {
  None = 0,
  Line = 1,
  File = 2,
  Column = 4,
  Length = 8,
}

/** Stands in place of an operation before a `Marker`. */
export const markerOp = 0;
