import { shaderModels, spirvVersions } from '@shader/compiler';
import { escapeControls } from '@shader/ir';
import type { VNode } from 'preact';
import type { Outline, Setting } from '../compile/result.js';
import type { Options, View } from '../project.js';
import { Select } from './controls.js';

const switches = {
  guards: ['Guards', "Keeps WGSL's guarantees, such as for indices out of range, at a cost in run time"],
  flipY: ['Flip Y', 'Negates the y of vertex positions'],
  zeroBases: ['Zero bases', 'Promises that every draw has a base vertex and a base instance of 0'],
  ignorePointSize: ['Ignore point size', 'Drops a point size other than 1'],
  ignorePointCoord: ['Ignore point coord', 'Reads the coordinates within a point as its centre'],
  minify: ['Minify', 'Writes the smallest WGSL with the same interface'],
} satisfies Partial<Record<keyof Options, [label: string, hint: string]>>;

const offered: Record<View, readonly (keyof Options)[]> = {
  hlsl: ['entryPoint', 'shaderModel', 'guards', 'flipY', 'zeroBases', 'ignorePointSize', 'overrides'],
  wgsl: ['entryPoint', 'minify', 'flipY', 'zeroBases', 'ignorePointSize', 'ignorePointCoord', 'overrides', 'formats'],
  spirv: ['entryPoint', 'version', 'guards', 'flipY', 'overrides'],
  ir: [],
  json: ['entryPoint', 'overrides'],
  layouts: ['overrides'],
  ts: ['overrides'],
};

interface OptionsBarProps {
  view: View;
  options: Options;
  outline: Outline | undefined;
  /** WGSL has no point size or point coordinates to ignore. */
  isWgsl: boolean;
  onChange(change: Partial<Options>): void;
}

export function OptionsBar(props: OptionsBarProps): VNode {
  const names = offered[props.view].filter((name) => !props.isWgsl || !name.startsWith('ignorePoint'));
  return (
    <div class="options" role="group" aria-label="Options">
      {names.map((name) => (
        <Option key={name} name={name} {...props} />
      ))}
    </div>
  );
}

function Option({ name, options, outline, onChange }: OptionsBarProps & { name: keyof Options }): VNode {
  const menu = (label: string, choices: [string, string][]): VNode => (
    <Select
      label={label}
      value={(options[name] as string | undefined) ?? ''}
      choices={choices}
      onChoice={(value) => onChange({ [name]: value || undefined })}
    />
  );
  switch (name) {
    case 'entryPoint':
      return menu('Entry point', [['', 'All entry points'], ...entryPointChoices(outline)]);
    case 'shaderModel':
      return menu(
        'Shader model',
        shaderModels.map((model) => [model, `Model ${model}`]),
      );
    case 'version':
      return menu('SPIR-V version', [
        ['', 'Lowest version'],
        ...spirvVersions.map((each): [string, string] => [each, `Version ${each}`]),
      ]);
    case 'overrides':
    case 'formats':
      return (
        <Settings
          settings={outline?.[name] ?? []}
          values={options[name]}
          onChange={(values) => onChange({ [name]: values })}
        />
      );
    default:
      return (
        <label title={switches[name][1]}>
          <input type="checkbox" checked={options[name]} onChange={() => onChange({ [name]: !options[name] })} />
          {switches[name][0]}
        </label>
      );
  }
}

/** Several stages may share a name, and are then chosen together. */
function entryPointChoices(outline: Outline | undefined): [string, string][] {
  const stages = new Map<string, string[]>();
  for (const { name, stage } of outline?.entryPoints ?? []) stages.set(name, [...(stages.get(name) ?? []), stage]);
  return Array.from(stages, ([name, list]) => [name, `${escapeControls(name)} (${list.join(', ')})`]);
}

interface SettingsProps {
  settings: readonly Setting[];
  values: Options['overrides'];
  onChange(values: Options['overrides']): void;
}

function Settings({ settings, values, onChange }: SettingsProps): VNode {
  function field({ key, label, fallback, choices }: Setting): VNode {
    const value = new Map(values).get(key) ?? '';
    const set = (text: string): void => onChange([...new Map(values).set(key, text)]);
    if (!choices)
      return <input value={value} placeholder={fallback} onInput={(event) => set(event.currentTarget.value)} />;
    const listed = choices.map((choice) => [choice, choice] as const);
    return <Select label={label} value={value} choices={[['', `(${fallback})`], ...listed]} onChoice={set} />;
  }
  return (
    <>
      {settings.map((setting) => (
        <label key={setting.key}>
          <code>{escapeControls(setting.label)}</code>
          {field(setting)}
        </label>
      ))}
    </>
  );
}
