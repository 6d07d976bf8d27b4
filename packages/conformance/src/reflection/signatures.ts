import type { SignatureElement } from '../judges/verdict.js';

/** What the rasteriser makes, and no vertex shader writes. */
const generated = /^SV_(IsFrontFace|PrimitiveID|SampleIndex|Coverage|InnerCoverage)/i;

/**
 * Why Direct3D could not link a pixel shader's inputs to a vertex shader's outputs. Each input must be an output with
 * the same semantic, register, components and type, and what is generated must not be where an output is.
 */
export function signatureProblems(outputs: readonly SignatureElement[], inputs: readonly SignatureElement[]): string[] {
  return inputs.flatMap((input) => {
    if (generated.test(input.semantic)) {
      const rival = outputs.find(({ register, mask }) => register === input.register && mask & input.mask);
      return rival ? [`the input ${describe(input)} overlaps the output ${describe(rival)}`] : [];
    }
    const output = outputs.find(({ semantic }) => semantic === input.semantic);
    if (!output) return [`no output has the semantic of ${describe(input)}`];
    return describe(output) === describe(input) ? [] : [`the input ${describe(input)} meets ${describe(output)}`];
  });
}

function describe({ semantic, register, mask, componentType }: SignatureElement): string {
  const components = [...'xyzw'].filter((_, index) => mask & (1 << index)).join('');
  return `${semantic} (register ${register}.${components}, type ${componentType})`;
}
