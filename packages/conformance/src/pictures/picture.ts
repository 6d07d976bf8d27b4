import type { Module } from '@shader/ir';
import type { Setup } from '../judges/dispatch.js';
import type { DrawResult, Frame, Stages } from '../judges/draw.js';
import type { Header } from './header.js';

/** One entry point of a SPIR-V module or of WGSL text. */
export interface Stage {
  readonly input: Uint8Array | string;
  readonly entryPoint: string;
  /** What the routes translate in place of the input: its module, with a fault planted in it. */
  readonly altered?: Module;
}

/** A fragment shader to draw with. Without a vertex shader, one is made that feeds each of its inputs. */
export interface Subject {
  readonly name: string;
  readonly fragment: Stage;
  readonly vertex?: Stage;
  /** Whether it was written for this check: it keeps to what is defined, and must agree in full. */
  readonly isOwn: boolean;
  readonly header: Header;
}

/** One value that the fragment shader writes. */
export interface Output {
  readonly name: string;
  readonly location: number;
  /** The target's other channels are undefined. */
  readonly channels: readonly number[];
}

/** A subject with all that it is drawn from. Both stages are in one language. */
export interface Picture extends Stages<Stage> {
  readonly name: string;
  readonly isOwn: boolean;
  readonly header: Header;
  /** Its clip y is the original's. */
  readonly frame: Frame;
  readonly setup: Setup;
  readonly outputs: readonly Output[];
  readonly writesDepth: boolean;
}

/** A rejection is the word of the target's compiler. Products are what the judges made on the way, by file extension. */
export type Drawn = (DrawResult | { readonly rejection: string }) & {
  readonly products?: Readonly<Record<string, Uint32Array>>;
};

export interface Translation {
  readonly code: Stages<string | Uint32Array>;
}

/** A way from a picture of any source, through our compiler, to pixels. */
export interface PictureRoute<Translated extends Translation = Translation> {
  readonly name: string;
  /** The file extension of the route's output. */
  readonly extension: string;
  /** Throws what the compiler throws. */
  translate(picture: Picture): Translated;
  /** Takes all translations at once, since judges are slow to start. */
  draw(translations: readonly Translated[]): Promise<Drawn[]>;
}

export function mapStages<From, To>(stages: Stages<From>, map: (stage: From) => To): Stages<To> {
  return { vertex: map(stages.vertex), fragment: map(stages.fragment) };
}

export function isWgsl({ fragment }: Pick<Subject, 'fragment'>): boolean {
  return typeof fragment.input === 'string';
}

/** The frame for a translation. With `flipY` its clip y points the other way, so the pixels must be the same. */
export function translatedFrame({ frame, header }: Picture): Frame {
  return { ...frame, isYDown: frame.isYDown !== header.flipY };
}
