// What the worker sends to the page.
import type { Diagnostic, OutputBinding, Stage } from '@shader/ir';
import type { BufferDiagram } from '../layout/diagram.js';

/** Offsets in a text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Mapping {
  readonly output: Span;
  readonly source: Span;
}

export interface Remark {
  readonly message: string;
  /** Absent if it is about no one place in the source. */
  readonly span?: Span;
}

export interface Problem extends Remark {
  readonly severity: Diagnostic['severity'];
  readonly notes: readonly Remark[];
}

/** Something in the shader to which an option can give a value. */
export interface Setting {
  readonly key: string;
  readonly label: string;
  /** What holds if it is given none. */
  readonly fallback: string;
  /** Absent for a number. */
  readonly choices?: readonly string[];
}

/** What the options can choose from. */
export interface Outline {
  readonly entryPoints: readonly { name: string; stage: Stage }[];
  readonly overrides: readonly Setting[];
  /** The storage textures that declare no format. */
  readonly formats: readonly Setting[];
}

export interface SavedFile {
  readonly extension: string;
  readonly contents: string | Uint8Array | Uint32Array;
}

export interface Rendering {
  readonly text: string;
  readonly files: readonly SavedFile[];
  readonly diagrams?: readonly BufferDiagram[];
  readonly bindings?: readonly (OutputBinding & { register?: string })[];
  /** What the host has to do before it can use the code. */
  readonly needs?: readonly string[];
}

export interface Result {
  readonly problems: readonly Problem[];
  /** Absent if the source cannot be read. */
  readonly outline?: Outline;
  /** Absent if it cannot be read or cannot be written. */
  readonly rendering?: Rendering;
  /** In the order of the rendering's text. */
  readonly mappings: readonly Mapping[];
  /** For reading and writing, without what only the page needs. */
  readonly milliseconds: number;
}
