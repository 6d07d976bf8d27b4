/** Translates a module through a compiler's public functions, or throws. */
export type Translate = (bytes: Uint8Array) => string;

export interface Peer {
  readonly name: string;
  /** Installs the peer if need be. */
  load(): Promise<Translate>;
}

export interface Route {
  readonly name: string;
  readonly ours: Translate;
  readonly peers: readonly Peer[];
}
