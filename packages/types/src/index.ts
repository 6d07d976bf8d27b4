export * from './builtin.js';
export * from './layout.js';
export * from './manager.js';
export * from './queries.js';
export { texelFormats } from './type.js';
export type {
  AddressSpace,
  ArrayType,
  AtomicType,
  CombinedType,
  LengthValue,
  MatrixLayout,
  MatrixType,
  Member,
  NumericKind,
  NumericType,
  PointerType,
  SamplerType,
  ScalarType,
  StructType,
  TexelFormat,
  TextureDimension,
  TextureShape,
  TextureType,
  Type,
  VectorType,
  VoidType,
} from './type.js';
