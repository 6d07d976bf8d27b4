import type { Language } from '@shader/conformance';

/** SPIR-V as bytes, or WGSL as a string. */
export type Input = Uint8Array | string;

/** Translates a shader through a compiler's public functions, or throws. One that only checks gives nothing. */
export type Translate = (input: Input) => string | Uint32Array | undefined;

export interface Peer {
  readonly name: string;
  /** Installs the peer if need be. */
  load(): Promise<Translate>;
  /** For a peer whose verdict comes too late to throw: the inputs to time, all of which it accepts. */
  accepted?(inputs: readonly Input[]): Promise<Input[]>;
}

export interface Route {
  readonly name: string;
  readonly from: Language;
  readonly ours: Translate;
  readonly peers: readonly Peer[];
  /** Which files it times, by their path. By default, all. */
  readonly takes?: (name: string) => boolean;
}
