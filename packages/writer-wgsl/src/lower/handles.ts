// Declares textures and samplers, and finds the declaration that a pointer to one stands for.
import type { Expression } from '@shader/emit';
import { type GlobalVariable, type Instruction, Op, pointeeOf, rootOf } from '@shader/ir';
import { textureIn, type TextureType, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';
import type { Companion } from './bindings.js';
import { elementOf } from './resource-arrays.js';
import { addResource, declareElements } from './resource-declarations.js';
import type { Resource } from './resources.js';
import { chooseForm, type TextureForm, textureTypeName } from './texture-types.js';

const companionContents: Partial<Record<Companion, string>> = {
  sampler: 'its sampler',
  otherSampler: 'its sampler, without the comparison',
  otherTexture: 'the same texture, with a sample type of floats',
};

export function isSampler({ type }: GlobalVariable): boolean {
  return withoutArrays(type.element).kind === 'sampler';
}

/** A combined texture's sampler is declared only when something samples with it. */
export function declareHandle(writer: Writer, variable: GlobalVariable): void {
  const resource = addResource(writer, variable);
  const held = withoutArrays(variable.type.element);
  if (held.kind === 'sampler') return void samplersOf(writer, resource, 'own', held.comparison);
  const { access } = (resource.form = chooseForm(writer, variable, textureIn(held) as TextureType));
  writer.resources.hasWritableTexture ||= access === 'write' || access === 'read_write';
  texturesOf(writer, resource, 'own');
}

/** How the texture behind a pointer is declared. */
export function formOf(writer: Writer, pointer: Instruction): TextureForm {
  const form = writer.resources.all.get(rootOf(pointer))?.form;
  return form ?? chooseForm(writer, pointer, textureIn(pointeeOf(pointer)) as TextureType);
}

/** With `asColor`, a depth texture is bound a second time as one of floats. */
export function textureAt(writer: Writer, pointer: Instruction, asColor = false): Expression {
  const resource = writer.resources.all.get(rootOf(pointer));
  if (!resource) return writer.emitter.value(pointer);
  return pick(writer, pointer, texturesOf(writer, resource, asColor ? 'otherTexture' : 'own'));
}

/** A sampler that is used both with and without comparison is declared once for each. */
export function samplerAt(writer: Writer, pointer: Instruction, compares: boolean): Expression {
  const resource = writer.resources.all.get(rootOf(pointer));
  if (!resource) return writer.resources.pairedSamplers[pointer.id] ?? writer.emitter.value(pointer);
  const held = pointeeOf(pointer);
  const isUsual = compares === (held.kind === 'sampler' ? held.comparison : textureIn(held)?.shape.depth);
  const companion = !isUsual ? 'otherSampler' : held.kind === 'sampler' ? 'own' : 'sampler';
  return pick(writer, pointer, samplersOf(writer, resource, companion, compares));
}

function pick(writer: Writer, pointer: Instruction, elements: readonly Expression[]): Expression {
  return elements[pointer.op === Op.Access ? elementOf(writer, pointer.args[0], pointer.args)[0] : 0];
}

function samplersOf(writer: Writer, resource: Resource, companion: Companion, compares: boolean): Expression[] {
  const declared = resource.declared[companion];
  if (declared) return declared;
  const type = compares ? 'sampler_comparison' : 'sampler';
  const contents = companionContents[companion];
  return declareElements(writer, resource, companion, {
    keyword: 'var',
    typeName: type,
    kind: 'sampler',
    type,
    contents,
  });
}

function texturesOf(writer: Writer, resource: Resource, companion: Companion): Expression[] {
  const declared = resource.declared[companion];
  if (declared) return declared;
  const form = resource.form as TextureForm;
  const { access, shape } = form;
  const type = textureTypeName(writer, companion === 'own' ? form : { ...form, shape: { ...shape, depth: false } });
  const contents = companionContents[companion] ?? form.contents;
  const kind = access ? 'storage_texture' : 'texture';
  return declareElements(writer, resource, companion, { keyword: 'var', typeName: type, kind, type, access, contents });
}
