// The attributes, and what each takes.

export interface Form {
  readonly takes: 'expressions' | 'words';
  readonly least: number;
  readonly most: number;
}

const bare: Form = { takes: 'words', least: 0, most: 0 };
const number: Form = { takes: 'expressions', least: 1, most: 1 };
const mode: Form = { takes: 'words', least: 1, most: 2 };

const forms = {
  align: number,
  binding: number,
  blend_src: number,
  builtin: mode,
  compute: bare,
  const: bare,
  diagnostic: { takes: 'words', least: 2, most: 2 },
  fragment: bare,
  group: number,
  id: number,
  interpolate: mode,
  invariant: bare,
  location: number,
  must_use: bare,
  size: number,
  subgroup_size: number,
  vertex: bare,
  workgroup_size: { takes: 'expressions', least: 1, most: 3 },
} satisfies Record<string, Form>;

export type AttributeName = keyof typeof forms;

export function attributeNames(): string[] {
  return Object.keys(forms);
}

export function formOf(name: string): Form | undefined {
  return Object.hasOwn(forms, name) ? forms[name as AttributeName] : undefined;
}
