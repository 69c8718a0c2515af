import { MAX_LIST_BYTES, MAX_LIST_URLS } from '../../base/limits.ts';
import { findCrawler } from '../../crawlers/catalogue/index.ts';
import { ownCopy } from '../../formats/lines.ts';
import { PathTable } from '../path-table.ts';
import { Counter, type SortedRows } from './counter.ts';
import {
  DAY,
  RESERVED_NAMES,
  MINUTE,
  NAMELESS_ROBOTS,
  STAND_IN,
  UNDATED,
  visitedPath,
  type Senders,
  type Visits,
} from './visits.ts';

/** The limits that bound the memory. The totals stay exact past them. */
export interface Room {
  readonly paths: number;
  /** Past this many rows, each spans more days. */
  readonly hits: number;
  /** For robots outside the catalogue. Some scanners make up a name for each request. */
  readonly names: number;
  readonly addresses: number;
}

export const ROOM: Room = { paths: MAX_LIST_URLS, hits: 4_000_000, names: 5000, addresses: 200_000 };

const MOST_PATH_BYTES = MAX_LIST_BYTES / 2;
const MOST_DAYS_PER_HIT = 256;
const FLAG_BITS = 2;

/** A row of `Senders` while it is being counted. */
class Sender {
  requests = 0;
  bytes = 0;
  first = Infinity;
  last = -Infinity;
  robotsTxt = 0;
  unlisted = 0;
  /** The day of its latest request, and that day's row of `days`. The next is most likely on the same day. */
  day = -1;
  dayRow = 0;

  constructor(
    readonly number: number,
    readonly name: number,
    readonly origin: number,
  ) {}
}

/** Numbers strings in order of first appearance. */
class Numbering {
  readonly #numbers = new Map<string, number>();

  constructor(readonly texts: string[] = []) {
    texts.forEach((text, number) => this.#numbers.set(text, number));
  }

  /** -1 for a new one that may not be added. Texts with the same `key` count as one. */
  numberOf(text: string, mayAdd = true, key = text): number {
    const known = this.#numbers.get(key);
    if (known !== undefined || !mayAdd) return known ?? -1;
    const own = ownCopy(text);
    this.#numbers.set(key === text ? own : ownCopy(key), this.texts.length);
    return this.texts.push(own) - 1;
  }
}

/** `Visits` while they are being counted. */
export class VisitTables {
  requests = 0;
  readonly #names = new Numbering([...RESERVED_NAMES]);
  readonly #origins = new Numbering(['']);
  readonly #senders: Sender[] = [];
  /** By name, and then by origin. */
  readonly #sendersByName: Sender[][] = [];
  readonly #days = new Counter();
  readonly #paths = new PathTable();
  #pathBytes = 0;
  #hits = new Counter();
  #mostHits: number;
  #daysPerHit = 1;
  readonly #addressTexts = new Numbering();
  readonly #addresses = new Counter();

  constructor(
    private readonly room: Room,
    /** Gives the path, if any, under which to count a robot's request for one that there is no room for. */
    private readonly standInFor: (name: string, path: string) => string | null,
  ) {
    this.#mostHits = room.hits;
  }

  /** Names that differ only in case are one, as they are in robots.txt. */
  nameNumber(name: string): number {
    const mayAdd =
      this.#names.texts.length < RESERVED_NAMES.length + this.room.names || findCrawler(name) !== undefined;
    return Math.max(NAMELESS_ROBOTS, this.#names.numberOf(name, mayAdd, name.toLowerCase()));
  }

  /** Adds to a sender's totals, and returns it. */
  addRequests(name: number, origin: string, requests: number, bytes: number): Sender {
    const sender = this.#senderFor(name, origin === '' ? 0 : this.#origins.numberOf(origin));
    sender.requests += requests;
    sender.bytes += bytes;
    this.requests += requests;
    return sender;
  }

  addDay(sender: Sender, day: number, requests: number): void {
    if (day === sender.day) this.#days.requests[sender.dayRow]! += requests;
    else {
      sender.day = day;
      sender.dayRow = this.#days.add(sender.number, day, 0, requests, 0);
    }
  }

  addAddress(sender: Sender, address: string, requests: number): void {
    const number = this.#addressTexts.numberOf(address, this.#addressTexts.texts.length < this.room.addresses);
    if (number >= 0) this.#addresses.add(sender.number, number, 0, requests, 0);
  }

  addHit(sender: Sender, text: string, minute: number, flags: number, requests: number, bytes: number): void {
    const hasRoom = this.#paths.size < this.room.paths && this.#pathBytes < MOST_PATH_BYTES;
    const next = this.#paths.size;
    let path = this.#paths.numberOf(text, hasRoom || (flags & STAND_IN) !== 0);
    if (path < 0) {
      const standIn = this.standInFor(this.#names.texts[sender.name]!, text);
      if (standIn !== text) {
        sender.unlisted += requests;
        if (standIn) this.addHit(sender, standIn, minute, flags | STAND_IN, requests, bytes);
        return;
      }
      // A stand-in is listed itself, so that a robot that comes late still has an example.
      path = this.#paths.numberOf(text);
    }
    if (path === next) this.#pathBytes += text.length;
    this.#hits.add(sender.number, path, (this.#spanOf(minute) << FLAG_BITS) | flags, requests, bytes);
    if (this.#hits.size > this.#mostHits) this.#makeRoom();
  }

  /** Adds what was counted elsewhere. */
  add(visits: Omit<Visits, 'logs'>): void {
    const { names, origins, senders, days, hits, addresses } = visits;
    if (visits.daysPerHit > this.#daysPerHit) this.#joinDays(visits.daysPerHit);
    senders.name.forEach((name, from) => {
      const number = name < RESERVED_NAMES.length ? name : this.nameNumber(names[name]!);
      const origin = origins[senders.origin[from]!]!;
      const sender = this.addRequests(number, origin, senders.requests[from]!, senders.bytes[from]!);
      sender.first = Math.min(sender.first, senders.first[from]!);
      sender.last = Math.max(sender.last, senders.last[from]!);
      sender.robotsTxt += senders.robotsTxt[from]!;
      sender.unlisted += senders.unlisted[from]!;
      for (let row = days.starts[from]!; row < days.starts[from + 1]!; row++)
        this.addDay(sender, days.day[row]!, days.requests[row]!);
      for (let row = addresses.starts[from]!; row < addresses.starts[from + 1]!; row++)
        this.addAddress(sender, addresses.address[row]!, addresses.requests[row]!);
      for (let row = hits.starts[from]!; row < hits.starts[from + 1]!; row++) {
        const path = visitedPath(visits, hits.path[row]!);
        this.addHit(sender, path, hits.minute[row]!, hits.flags[row]!, hits.requests[row]!, hits.bytes[row]!);
      }
    });
  }

  build(): Omit<Visits, 'logs'> {
    const [senders, days, hits, addresses] = [this.#senders, this.#days, this.#hits, this.#addresses];
    const totals = (part: keyof Senders): Float64Array => Float64Array.from(senders, (sender) => sender[part]);
    const [byDay, byAddress] = [days.sorted(0, senders.length), addresses.sorted(0, senders.length)];
    const { rows, starts } = this.#sortedHits();
    return {
      names: [...this.#names.texts],
      origins: [...this.#origins.texts],
      senders: {
        name: Int32Array.from(senders, ({ name }) => name),
        origin: Int32Array.from(senders, ({ origin }) => origin),
        requests: totals('requests'),
        bytes: totals('bytes'),
        first: totals('first'),
        last: totals('last'),
        robotsTxt: totals('robotsTxt'),
        unlisted: totals('unlisted'),
      },
      days: {
        starts: byDay.starts,
        day: column(Int32Array, byDay.rows, (row) => days.key(row, 1)),
        requests: column(Float64Array, byDay.rows, (row) => days.requests[row]!),
      },
      ...this.#paths.join(),
      hits: {
        starts,
        path: column(Int32Array, rows, (row) => hits.key(row, 1)),
        minute: column(Int32Array, rows, (row) => hits.key(row, 2) >> FLAG_BITS),
        flags: column(Uint8Array, rows, (row) => flagsIn(hits.key(row, 2))),
        requests: column(Float64Array, rows, (row) => hits.requests[row]!),
        bytes: column(Float64Array, rows, (row) => hits.bytes[row]!),
      },
      daysPerHit: this.#daysPerHit,
      addresses: {
        starts: byAddress.starts,
        address: Array.from(byAddress.rows, (row) => this.#addressTexts.texts[addresses.key(row, 1)]!),
        requests: column(Float64Array, byAddress.rows, (row) => addresses.requests[row]!),
      },
    };
  }

  #senderFor(name: number, origin: number): Sender {
    const byOrigin = (this.#sendersByName[name] ??= []);
    if (!byOrigin[origin]) this.#senders.push((byOrigin[origin] = new Sender(this.#senders.length, name, origin)));
    return byOrigin[origin];
  }

  /** By sender, and then by path. */
  #sortedHits(): SortedRows {
    return this.#hits.sorted(0, this.#senders.length, this.#hits.sorted(1, this.#paths.size).rows);
  }

  #spanOf(minute: number): number {
    if (this.#daysPerHit === 1 || minute === UNDATED) return minute;
    return minute - (minute % ((this.#daysPerHit * DAY) / MINUTE));
  }

  /** Joins days until a quarter of the rows is gone. If most rows are for different URLs, it raises the limit instead. */
  #makeRoom(): void {
    const { size } = this.#hits;
    const { rows } = this.#sortedHits();
    const isRepeat = (at: number): boolean =>
      at > 0 && ([0, 1] as const).every((key) => this.#hits.key(rows[at]!, key) === this.#hits.key(rows[at - 1]!, key));
    const repeats = rows.reduce((sum, _, at) => sum + Number(isRepeat(at)), 0);
    const repeatsLeft = (): number => repeats - (size - this.#hits.size);
    while (repeatsLeft() > size / 2 && this.#hits.size > size * 0.75 && this.#daysPerHit < MOST_DAYS_PER_HIT)
      this.#joinDays(this.#daysPerHit * 2);
    this.#mostHits = Math.max(this.#mostHits, Math.ceil(this.#hits.size / 0.75));
  }

  #joinDays(daysPerHit: number): void {
    const hits = this.#hits;
    this.#daysPerHit = daysPerHit;
    this.#hits = new Counter();
    for (let row = 0; row < hits.size; row++) {
      const when = (this.#spanOf(hits.key(row, 2) >> FLAG_BITS) << FLAG_BITS) | flagsIn(hits.key(row, 2));
      this.#hits.add(hits.key(row, 0), hits.key(row, 1), when, hits.requests[row]!, hits.bytes[row]!);
    }
  }
}

function flagsIn(key: number): number {
  return key & ((1 << FLAG_BITS) - 1);
}

function column<Column extends Int32Array | Uint8Array | Float64Array>(
  Kind: new (length: number) => Column,
  rows: Uint32Array,
  valueOf: (row: number) => number,
): Column {
  const values = new Kind(rows.length);
  for (let at = 0; at < rows.length; at++) values[at] = valueOf(rows[at]!);
  return values;
}
