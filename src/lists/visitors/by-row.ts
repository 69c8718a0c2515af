import { isSamePlace, placeOf } from '../../url/coverage.ts';
import { PathTable } from '../path-table.ts';
import { pathAt, type UrlList } from '../url-list.ts';
import { forEachPath, isRobot, sendersByName, trafficIn, type Visits } from './visits.ts';

/** A column each, with a number for each row of a list. */
export interface RowTraffic {
  readonly requests: Float64Array;
  readonly bytes: Float64Array;
}

/**
 * One robot's requests for each row of a list, or with a null `agent` those of all robots. A request counts for one row
 * at most, even where the log names no host and the list has its path on several.
 */
export function trafficByRow(visits: Visits, agent: string | null, list: UrlList, site: string | null): RowTraffic {
  const traffic = { requests: new Float64Array(list.size), bytes: new Float64Array(list.size) };
  const senders = sendersOf(visits, agent, site);
  if (senders.length === 0) return traffic;
  const rowOf = rowFinder(list, site);
  for (const sender of senders) {
    const find = rowOf(visits.origins[visits.senders.origin[sender]!]!);
    forEachPath(visits, sender, (path, from, to) => {
      const row = find(path);
      if (row < 0) return;
      const { requests, bytes } = trafficIn(visits, from, to);
      traffic.requests[row]! += requests;
      traffic.bytes[row]! += bytes;
    });
  }
  return traffic;
}

/** Tells how many rows of a list a robot asked for. */
export function rowsFetchedBy(visits: Visits, list: UrlList, site: string | null): (agent: string) => number {
  const rowOf = rowFinder(list, site);
  const byAgent = new Map([...sendersByName(visits, site)].map(([name, senders]) => [visits.names[name]!, senders]));
  return (agent) => {
    const rows = new Set<number>();
    for (const sender of byAgent.get(agent) ?? []) {
      const find = rowOf(visits.origins[visits.senders.origin[sender]!]!);
      forEachPath(visits, sender, (path) => rows.add(find(path)));
    }
    rows.delete(-1);
    return rows.size;
  };
}

/** The rows of `senders` for one robot on the site, or with a null `agent` for all robots. */
function sendersOf(visits: Visits, agent: string | null, site: string | null): number[] {
  const isWanted = (name: number): boolean =>
    isRobot(name) && (agent === null || visits.names[name]!.toLowerCase() === agent.toLowerCase());
  return [...sendersByName(visits, site)].flatMap(([name, senders]) => (isWanted(name) ? senders : []));
}

/** Finds the list's first row for the page at an origin and a path, or -1. */
function rowFinder(list: UrlList, site: string | null): (origin: string) => (path: string) => number {
  const paths = new PathTable(list.size, list.paths.length);
  // Rows with the same path are chained: `first` is by path, and `next` by row.
  const [first, next] = [new Int32Array(list.size).fill(-1), new Int32Array(list.size)];
  for (let row = list.size - 1; row >= 0; row--) {
    const path = paths.numberOf(pathAt(list, row));
    next[row] = first[path]!;
    first[path] = row;
  }
  const places = list.origins.map((origin) => placeOf(site, origin));
  return (origin) => {
    const place = placeOf(site, origin);
    return (path) => {
      let row = first[paths.numberOf(path, false)] ?? -1;
      while (row >= 0 && !isSamePlace(place, places[list.originIndexes[row]!]!)) row = next[row]!;
      return row;
    };
  };
}
