import { everyRow, pathAt, type UrlList } from '../url-list.ts';

/** Up to this many rows are quicker to try one by one than to sort into branches. */
const FEW = 16;

/** The rows whose paths begin alike. A branch's rows are a part of its parent's, in the same memory. */
interface Node {
  readonly rows: Uint32Array;
  branches?: Map<number, Node>;
}

/** Finds a list's paths by their beginning. It sorts only as much of the list as its questions lead through. */
export class PrefixIndex {
  readonly #root: Node;

  constructor(private readonly list: UrlList) {
    this.#root = { rows: everyRow(list) };
  }

  /** The rows whose paths start with `prefix`. Later questions may change their order. */
  rowsUnder(prefix: string): Uint32Array {
    let node: Node | undefined = this.#root;
    for (let depth = 0; node && depth < prefix.length; depth++) {
      if (node.rows.length <= FEW) return node.rows.filter((row) => pathAt(this.list, row).startsWith(prefix));
      node = (node.branches ??= this.#sort(node.rows, depth)).get(prefix.charCodeAt(depth));
    }
    return node?.rows ?? new Uint32Array(0);
  }

  /** A counting sort by the character at `depth`. Paths are printable ASCII, so 0 can stand for one that has ended. */
  #sort(rows: Uint32Array, depth: number): Map<number, Node> {
    const [paths, { pathEnds }] = [String(this.list.paths), this.list];
    const codes = new Uint8Array(rows.length);
    const places = Array<number>(128).fill(0);
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place]!;
      const at = (row && pathEnds[row - 1]!) + depth;
      places[(codes[place] = at < pathEnds[row]! ? paths.charCodeAt(at) : 0)]!++;
    }
    const branches = new Map<number, Node>();
    for (let code = 0, start = 0; code < places.length; code++) {
      const size = places[code]!;
      if (code > 0 && size > 0) branches.set(code, { rows: rows.subarray(start, start + size) });
      if (size === rows.length) return branches;
      places[code] = start;
      start += size;
    }
    const unsorted = rows.slice();
    for (let place = 0; place < rows.length; place++) rows[places[codes[place]!]!++] = unsorted[place]!;
    return branches;
  }
}
