// The build bundles these files as strings.
declare module '*.wgsl' {
  const text: string;
  export default text;
}

declare module '*.spvasm' {
  const text: string;
  export default text;
}
