// Remembers the outputs that gave their reference's bytes. A long run can then stop and go on, and after a change to the
// compiler it runs only the outputs that changed.
import type { ExecutionRoute, Translation } from '../execution/program.js';
import { addKeys, contentKey, readKeys } from '../tools/cache.js';
import { toolsPath } from '../tools/paths.js';
import { type BuiltForm, type FormResult, type Outputs, outputsOf } from './compare.js';

const remembered = ['right', 'accepted'] as const;
type Pass = (typeof remembered)[number];

/** What one route makes of one batch of forms. */
export class Ledger {
  /** The outcomes of earlier runs. */
  readonly passes: { readonly outcome: Pass }[] = [];
  /** The forms that still have to run, by name. */
  private readonly open = new Map<string, { readonly key: string; readonly outputs: Outputs }>();

  private constructor(readonly route: ExecutionRoute) {}

  static async open(route: ExecutionRoute, forms: readonly BuiltForm[]): Promise<Ledger> {
    const ledger = new Ledger(route);
    const passed = await Promise.all(remembered.map((outcome) => readKeys(fileOf(outcome))));
    for (const form of forms) {
      const outputs = outputsOf(route, form);
      const key = keyOf(route, form, outputs);
      const outcome = remembered.find((_, index) => passed[index].has(key));
      if (outcome) ledger.passes.push({ outcome });
      else ledger.open.set(form.name, { key, outputs });
    }
    return ledger;
  }

  /** Undefined for a form that has passed before. */
  outputsOf({ name }: BuiltForm): Outputs | undefined {
    return this.open.get(name)?.outputs;
  }

  /** A form with two outputs is left to run again. */
  async record(results: readonly FormResult[]): Promise<void> {
    for (const pass of remembered) {
      const entries = results.flatMap(
        ({ program, outcome }) => (outcome === pass && this.open.get(program.name)) || [],
      );
      await addKeys(
        fileOf(pass),
        entries.filter(({ outputs }) => !outputs.isChangedByTrip).map(({ key }) => key),
      );
    }
  }
}

function fileOf(outcome: Pass): string {
  return toolsPath('cache', `generated-${outcome}`);
}

function keyOf({ name }: ExecutionRoute, { input, sample }: BuiltForm, { direct, stored }: Outputs): string {
  return contentKey(name, input, JSON.stringify(sample.buffers), codeOf(direct), codeOf(stored));
}

function codeOf({ code }: Translation = { code: '' }): string | Uint8Array {
  return typeof code === 'string' ? code : new Uint8Array(code.buffer, code.byteOffset, code.byteLength);
}
