// Which assignments reach each point of a function. Copying every variable at every branch would be quadratic, so there
// is one current state with an undo log, and a path that arrives at a join adds only what has changed since the last
// path did. To find those, the cells are linked in the order in which they last changed.
import { merge, type Node } from './graph.js';

/** A variable of a function, or the memory behind a parameter that points to one. */
export class Cell {
  changedAt = 0;
  older: Cell | undefined = undefined;
  newer: Cell | undefined = undefined;

  constructor(
    public contents: Node | undefined,
    /** How many blocks are around its declaration. */
    readonly depth: number,
  ) {}
}

interface Arrived {
  contents: Node | undefined;
  /** Whether some path brought the contents that the cell had when the join was opened. */
  readonly keepsInitial: boolean;
}

/** A point where paths meet. */
export class Join {
  isReached = false;
  arrived: Map<Cell, Arrived> | undefined = undefined;

  constructor(
    /** Deeper cells are out of scope here. */
    readonly depth: number,
    readonly undoLength: number,
    public lastArrival: number,
  ) {}
}

export class Variables {
  /** How many changes there have been. */
  clock = 0;
  private newest: Cell | undefined = undefined;
  private readonly undoCells: Cell[] = [];
  private readonly undoContents: (Node | undefined)[] = [];

  assign(cell: Cell, contents: Node | undefined): void {
    if (contents === cell.contents) return;
    this.undoCells.push(cell);
    this.undoContents.push(cell.contents);
    this.change(cell, contents);
  }

  /** Starts the paths that lead to a join. */
  open(depth: number): Join {
    return new Join(depth, this.undoCells.length, this.clock);
  }

  /** Ends the current path at a join. */
  arrive(join: Join): void {
    for (let cell = this.newest; cell && cell.changedAt > join.lastArrival; cell = cell.older) {
      if (cell.depth > join.depth) continue;
      const arrived = (join.arrived ??= new Map<Cell, Arrived>()).get(cell);
      if (arrived) arrived.contents = merge(arrived.contents, cell.contents);
      else join.arrived.set(cell, { contents: cell.contents, keepsInitial: join.isReached });
    }
    join.lastArrival = this.clock;
    join.isReached = true;
  }

  /** Goes back to where a join was opened, to take another path. */
  rewind(join: Join): void {
    while (this.undoCells.length > join.undoLength) this.change(this.undoCells.pop() as Cell, this.undoContents.pop());
  }

  /** Goes on from a join, with all that has arrived there. */
  close(join: Join): void {
    this.rewind(join);
    join.arrived?.forEach(({ contents, keepsInitial }, cell) => {
      this.assign(cell, keepsInitial ? merge(contents, cell.contents) : contents);
    });
  }

  private change(cell: Cell, contents: Node | undefined): void {
    cell.contents = contents;
    cell.changedAt = ++this.clock;
    if (cell === this.newest) return;
    if (cell.newer) cell.newer.older = cell.older;
    if (cell.older) cell.older.newer = cell.newer;
    if (this.newest) this.newest.newer = cell;
    cell.older = this.newest;
    cell.newer = undefined;
    this.newest = cell;
  }
}
