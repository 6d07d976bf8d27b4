// All that the user has entered. Links and drafts hold it, so it has a schema, and what they lack takes its default.
import { shaderModels, spirvVersions } from '@shader/compiler';
import * as v from 'valibot';

/** Each is also the extension of its files. */
export const languages = ['wgsl', 'spvasm', 'ir'] as const;
export type Language = (typeof languages)[number];

export const views = ['hlsl', 'wgsl', 'spirv', 'ir', 'json', 'layouts', 'ts'] as const;
export type View = (typeof views)[number];

/** The most characters that a source may have. */
export const maxSourceLength = 16_000_000;

const sourceSchema = v.object({
  /** The file's name, without its extension. */
  name: v.string(),
  language: v.picklist(languages),
  text: v.string(),
});

/** Pairs and not an object, since a shader may call something `constructor`. */
const namedValues = v.optional(v.array(v.tuple([v.string(), v.string()])), []);

const optionsSchema = v.object({
  entryPoint: v.optional(v.string()),
  shaderModel: v.optional(v.picklist(shaderModels), '6.0'),
  version: v.optional(v.picklist(spirvVersions)),
  guards: v.optional(v.boolean(), true),
  flipY: v.optional(v.boolean(), false),
  zeroBases: v.optional(v.boolean(), false),
  ignorePointSize: v.optional(v.boolean(), false),
  ignorePointCoord: v.optional(v.boolean(), false),
  minify: v.optional(v.boolean(), false),
  /** As they were typed. */
  overrides: namedValues,
  formats: namedValues,
});

const projectSchema = v.object({
  source: sourceSchema,
  view: v.optional(v.picklist(views), 'hlsl'),
  options: v.optional(optionsSchema, {}),
});

export type Source = v.InferOutput<typeof sourceSchema>;
export type Options = v.InferOutput<typeof optionsSchema>;
export type Project = v.InferOutput<typeof projectSchema>;

/** Throws if the data is not a project. */
export function toProject(data: unknown): Project {
  const project = v.parse(projectSchema, data);
  return { ...project, source: withPlainLineEnds(project.source) };
}

/** Puts in another shader, and drops the options that name parts of the old one. */
export function withSource(project: Project, source: Source): Project {
  const options = { ...project.options, entryPoint: undefined, overrides: [], formats: [] };
  return { ...project, source: withPlainLineEnds(source), options };
}

/** The editor keeps only line feeds, and offsets must mean the same to it and to the compiler. */
function withPlainLineEnds(source: Source): Source {
  return { ...source, text: source.text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') };
}
