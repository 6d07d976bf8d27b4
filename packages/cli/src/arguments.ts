import {
  guardNames,
  type GuardOptions,
  languageExtensions,
  pairFills,
  shaderModels,
  spirvVersions,
} from '@shader/compiler';
import { type LinkOptions, type OverrideValues, ShaderError } from '@shader/ir';
import { type TexelFormat, texelFormats } from '@shader/types';
import { Command, InvalidArgumentError, Option } from 'commander';
import { readBindings } from './bindings-file.js';
import type { Host } from './host.js';
import { type InputFormatName, inputFormatNames } from './input-formats.js';
import { type OutputFormat, outputFormats, readingOnly, type TranslationOptions } from './output-formats.js';

/** What the user asks for. */
export interface Call {
  /** As typed, so that another thread can make the same call of them. */
  readonly args: readonly string[];
  readonly inputs: readonly string[];
  readonly from: InputFormatName | undefined;
  readonly languageExtensions: readonly string[] | undefined;
  readonly to: OutputFormat;
  /** The name of that format. */
  readonly target: string | undefined;
  /** Set if the inputs are a pair of stages. */
  readonly link: LinkOptions | undefined;
  /** Nothing is to be written. */
  readonly isCheck: boolean;
  readonly output: string | undefined;
  /** Undefined to go by the amount of input. */
  readonly threads: number | undefined;
  readonly isWatching: boolean;
  readonly options: TranslationOptions;
  /** The files that options were read from. */
  readonly optionFiles: readonly string[];
}

interface GeneralOptions extends Pick<Call, 'from' | 'languageExtensions' | 'output' | 'threads'> {
  readonly to?: string;
  readonly check?: boolean;
  readonly watch?: boolean;
  readonly link?: boolean;
  readonly vertexEntry?: string;
  readonly fragmentEntry?: string;
  readonly dropUnread?: boolean;
}

const examples = `
Examples:
  shader shaders --check
  shader blur.wgsl --to spirv -o blur.spv
  shader lit.frag.spv --to hlsl
  shader shaders --to hlsl --shader-model 5.1 -o build/hlsl
  shader blur.spv --to hlsl --override radius=4 -o blur4.hlsl
  shader lit.frag.spv --to wgsl --push-constants 1:0 --minify
  shader lit.vert.spv lit.frag.spv --link --to hlsl --bindings packed -o build
  shader shaders --to sir --strip-names -o build/sir

Exit status: 0 for success, 1 for a bad shader, 2 for a bad call.`;

/** Throws a `CommanderError` once it has shown the help, the version or a mistake. */
export function parseArguments(args: readonly string[], host: Host, showMistake: (message: string) => void): Call {
  const optionFiles: string[] = [];
  const translationOptions = describeTranslationOptions((name) => {
    optionFiles.push(name);
    return readBindings(name, host.directory);
  });
  const command = describeCommand(host, showMistake);
  for (const option of Object.values(translationOptions)) command.addOption(option);
  addLinkOptions(command);
  if (args.length === 0) command.help({ error: true });
  command.parse(args, { from: 'user' });

  const {
    from,
    languageExtensions,
    to,
    check = false,
    output,
    threads,
    watch = false,
  } = command.opts<GeneralOptions>();
  if (watch && command.args.includes('-')) command.error('--watch needs files or folders, not standard input');
  if (to === undefined && !check) command.error("give '--to <format>' or '--check'");
  const format = to === undefined ? readingOnly : outputFormats[to];
  const options: Record<string, unknown> = { languageExtensions };
  for (const [key, option] of Object.entries(translationOptions)) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (value === undefined) continue;
    if (!format.options.includes(key as keyof TranslationOptions)) {
      throw new ShaderError('option', `${option.long} does not apply ${to ? `to --to ${to}` : 'without --to'}`);
    }
    // The library's option says what to keep.
    options[key] = option.name().startsWith('strip-') ? !value : value;
  }
  const inputs = command.args;
  return {
    args,
    inputs,
    from,
    languageExtensions,
    to: format,
    target: to,
    link: linkOptionsOf(command),
    isCheck: check,
    output,
    threads,
    isWatching: watch,
    options,
    optionFiles,
  };
}

function addLinkOptions(command: Command): void {
  const linking = (flags: string, description: string): Option =>
    new Option(flags, description).implies({ link: true });
  command
    .option('--link', 'take the inputs for a vertex and a fragment shader, check that they match and make them fit')
    .addOption(linking('--vertex-entry <name>', 'the vertex entry point to link'))
    .addOption(linking('--fragment-entry <name>', 'the fragment entry point to link'))
    .addOption(linking('--drop-unread', 'link, and leave out what the fragment shader does not read'));
}

function linkOptionsOf(command: Command): LinkOptions | undefined {
  const { link, vertexEntry, fragmentEntry, dropUnread, to, entry } = command.opts<
    GeneralOptions & { entry?: string }
  >();
  if (!link) return undefined;
  if (to !== undefined && !Object.hasOwn(pairFills, to)) command.error(`--link does not apply to --to ${to}`);
  if (entry !== undefined) command.error('with --link, name entry points with --vertex-entry and --fragment-entry');
  return { vertexEntryPoint: vertexEntry, fragmentEntryPoint: fragmentEntry, dropUnread };
}

/** By the library's option that each sets. */
function describeTranslationOptions(
  loadBindings: (name: string) => object,
): Partial<Record<keyof TranslationOptions, Option>> {
  return {
    entryPoint: new Option('--entry <name>', 'the entry point to write (default: all of them)'),
    shaderModel: new Option('--shader-model <model>', 'the HLSL shader model, by default 6.0').choices(shaderModels),
    overrides: new Option(
      '--override <name=value>',
      'set an override or specialisation constant, by name or id; may be repeated',
    ).argParser(addOverride),
    bindings: new Option(
      '--bindings <file>',
      "a JSON file of new places for resources, or 'packed' to number them without gaps",
    ).argParser((name) => (name === 'packed' ? name : loadBindings(name))),
    origins: new Option('--source-map', 'write a source map beside each output'),
    lineInfo: new Option('--line-info', "add #line or OpLine, for the source's lines"),
    flipY: new Option('--flip-y', 'negate the y of vertex positions'),
    guards: new Option('--disable-guards <names>', `leave out guards: all, or of ${guardNames.join(', ')}`).argParser(
      addDisabledGuards,
    ),
    zeroBases: new Option('--zero-bases', 'promise that every draw has a base vertex and a base instance of 0'),
    ignorePointSize: new Option('--ignore-point-size', 'drop a point size other than 1'),
    ignorePointCoord: new Option('--ignore-point-coord', 'read the coordinates within a point as its centre'),
    pushConstants: new Option(
      '--push-constants <place>',
      "where WGSL has them: group:binding, by default 0:999, or 'immediate'",
    ).argParser(parsePushConstants),
    formats: new Option(
      '--texture-format <name=format>',
      'the format of a storage texture that has none, by name or group:binding; may be repeated',
    ).argParser(addFormat),
    minify: new Option('--minify', 'write the smallest WGSL with the same interface'),
    version: new Option('--spirv-version <version>', 'by default the lowest that fits').choices(spirvVersions),
    writePointSize: new Option('--write-point-size', 'set a point size of 1 in vertex shaders that set none'),
    names: new Option('--strip-names', 'leave out the names of types, variables and functions'),
    positions: new Option('--strip-positions', 'leave out source positions'),
  };
}

function describeCommand(host: Host, showMistake: (message: string) => void): Command {
  const extensions = inputFormatNames.map((name) => `.${name}`).join(', ');
  return new Command('shader')
    .description('Checks and translates shaders.')
    .usage('<files or folders...> (--to <format> | --check) [options]')
    .argument('<inputs...>', `files (${extensions}), folders of them, or - for standard input`)
    .addOption(new Option('--to <format>', 'what to write').choices(Object.keys(outputFormats)))
    .addOption(new Option('--check', 'report errors and warnings, and write nothing').conflicts('output'))
    .addOption(new Option('--from <format>', 'what to read, by default told from the input').choices(inputFormatNames))
    .option('--language-extensions <names>', 'the only ones that WGSL may use, or none (default: all)', addExtensions)
    .option('-o, --output <path>', 'the file to write, or the folder for several inputs (default: standard output)')
    .option('-j, --threads <count>', 'how many threads to use (default: as many as pay)', parseThreads)
    .option('-w, --watch', 'keep running, and translate each input again when it changes')
    .version(host.version)
    .addHelpText('after', examples)
    .showHelpAfterError("Run 'shader --help' for the options.")
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (text) =>
        showMistake(
          text
            .replace(/^error: /, '')
            .replaceAll('\n', ' ')
            .trim(),
        ),
    });
}

/** The names in a list with commas between. Each must be one of `known`. */
function parseNames(list: string, known: readonly string[]): string[] {
  const names = list.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InvalidArgumentError(`'${unknown}' is not one of ${known.join(', ')}.`);
  return names;
}

function parseThreads(count: string): number {
  if (!/^[1-9]\d{0,2}$/.test(count)) throw new InvalidArgumentError('It must be a whole number from 1 to 999.');
  return Number(count);
}

function addExtensions(list: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...parseNames(list, ['none', ...languageExtensions]).filter((name) => name !== 'none')];
}

function addDisabledGuards(list: string, earlier: GuardOptions | undefined): GuardOptions {
  const names = parseNames(list, ['all', ...guardNames]).flatMap((name) => (name === 'all' ? guardNames : [name]));
  return Object.assign(Object.fromEntries(names.map((name) => [name, false])), earlier);
}

function addOverride(argument: string, earlier: OverrideValues | undefined): OverrideValues {
  const [name, value] = splitAssignment(argument, 'value');
  return { ...earlier, [name]: parseOverrideValue(value) };
}

function addFormat(argument: string, earlier: TranslationOptions['formats']): TranslationOptions['formats'] {
  const [name, format] = splitAssignment(argument, 'format');
  const known = texelFormats.filter((each) => each !== 'unknown');
  return { ...earlier, [name]: parseNames(format, known)[0] as TexelFormat };
}

function splitAssignment(argument: string, rightSide: string): [name: string, value: string] {
  const match = /^(.+)=([^=,]+)$/.exec(argument);
  if (!match) throw new InvalidArgumentError(`Write it as name=${rightSide}.`);
  return [match[1].trim(), match[2].trim()];
}

function parsePushConstants(place: string): TranslationOptions['pushConstants'] {
  if (place === 'immediate') return place;
  const match = /^(\d+):(\d+)$/.exec(place);
  if (!match) throw new InvalidArgumentError("Write it as group:binding, or as 'immediate'.");
  return { group: Number(match[1]), binding: Number(match[2]) };
}

function parseOverrideValue(text: string): OverrideValues[string] {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const number = text === '' ? NaN : Number(text);
  if (!Number.isFinite(number)) throw new InvalidArgumentError('The value must be a number, true or false.');
  // A 64-bit integer would lose its last digits as a number.
  return !Number.isSafeInteger(number) && /^([+-]?\d+|0x[\da-f]+)$/i.test(text) ? BigInt(text) : number;
}
