import { addressListsOf } from '../../crawlers/address-lists.ts';
import { cachingOf } from '../../crawlers/caching.ts';
import { agentCalled } from '../../crawlers/resolve.ts';
import { isUsualBrowser, robotNamed } from '../../crawlers/robot-name.ts';
import { ownCopy } from '../../formats/lines.ts';
import type { LogListener } from '../../formats/logs/rows.ts';
import { readClient, type LoggedRequest } from '../../formats/logs/request.ts';
import type { Robots } from '../../robots/parse.ts';
import { isAlwaysAllowed, type RuleSet } from '../../robots/rule-set.ts';
import { Fingerprint } from './fingerprint.ts';
import { HeaderCache } from './header-cache.ts';
import { Overlaps } from './overlap.ts';
import { ROOM, VisitTables, type Room } from './tables.ts';
import { BROWSERS, DAY, MINUTE, NO_HEADER, REFUSED, UNDATED, type LogRecord, type Visits } from './visits.ts';

export interface GatherOptions {
  /** What was kept of other logs. */
  readonly earlier?: Visits | null;
  /**
   * The only file and date that the requests will be judged by, if known. A URL's requests are then not split by day,
   * the date may have a time of day, and requests against the rules are counted even past the limit on URLs.
   */
  readonly onlyFor?: { readonly live: Robots; readonly since: number | null };
  /** With `onlyFor`, keeps only the URLs that its file forbids. That is enough to judge by, and for nothing else. */
  readonly onlyForbidden?: boolean;
  /** False where no address will be checked. */
  readonly keepsAddresses?: boolean;
  readonly room?: Room;
}

/** 444 is nginx's code for hanging up. */
const REFUSALS = new Set([401, 403, 429, 444, 451]);
/** Where URLs serve only as examples, these are plenty to choose from. */
const MOST_EXAMPLE_PATHS = 250_000;
const LATEST_TIME = Date.UTC(2200, 0);

interface Robot {
  readonly name: string;
  readonly keepsAddresses: boolean;
  readonly cachingMs: number;
  /** What the live file says to it, if that file is known. */
  readonly rules: RuleSet | undefined;
  /** Its name's number. That holds only while `numberedIn` equals the builder's count of tables made. */
  number: number;
  numberedIn: number;
}

/** Counts who asked for what. Give it to a `ListImport` as `visits`, and call `build` after the files are read. */
export class VisitsBuilder implements LogListener {
  readonly #logs: LogRecord[];
  /** The logs that have been read to their end. */
  #all: VisitTables | null = null;
  /** The log being read is counted apart, since it may turn out to be a repeat. */
  #tables: VisitTables;
  #tablesMade = 0;
  #fingerprint = new Fingerprint([]);
  readonly #overlaps = new Overlaps();
  #repeated = 0;
  /** Null for a browser. */
  readonly #robots = new HeaderCache((header) => robotBehind(header, this.options));
  /** By deciding line and name. */
  readonly #standIns = new Map<string, string>();

  constructor(private readonly options: GatherOptions = {}) {
    this.#logs = [...(options.earlier?.logs ?? [])];
    for (const log of this.#logs) this.#overlaps.remember(log);
    this.#tables = this.#newTables();
  }

  /** How many requests of the log being read have been counted. */
  get requests(): number {
    return this.#tables.requests;
  }

  startLog(): void {
    this.#tables = this.#newTables();
    this.#fingerprint = new Fingerprint(this.#logs);
    this.#overlaps.restart();
    this.#repeated = 0;
  }

  /** Leaves out what repeats an earlier log. */
  endLog(name: string): void {
    if (this.#fingerprint.isStartOfEarlier) this.#dropRepeat();
    const counts = { requests: this.#tables.requests, repeated: this.#repeated };
    const log = { name, ...counts, ...this.#fingerprint.record, ...this.#overlaps.record };
    this.#logs.push(log);
    this.#overlaps.remember(log);
    if (this.#all || this.options.earlier) this.#allTables().add(this.#tables.build());
    else this.#all = this.#tables;
    this.#tables = this.#newTables();
  }

  /** Null if no log was ever read. */
  build(): Visits | null {
    return this.#all ? { logs: [...this.#logs], ...this.#all.build() } : (this.options.earlier ?? null);
  }

  onLine(line: string): void {
    if (this.#fingerprint.add(line)) this.#dropRepeat();
  }

  onRequest(request: LoggedRequest): void {
    const { origin, path, status, bytes = 0, client, agent } = request;
    const tables = this.#tables;
    const robot = agent ? this.#robotOf(agent) : null;
    const sender = tables.addRequests(robot ? this.#numberOf(robot) : agent ? BROWSERS : NO_HEADER, origin, 1, bytes);
    // Only a broken clock gives a time outside these.
    const time = request.time > 0 && request.time < LATEST_TIME ? request.time : NaN;
    if (time < sender.first) sender.first = time;
    if (time > sender.last) sender.last = time;
    if (time >= 0) this.#overlaps.add(time, request);
    if (!robot) return;
    if (time >= 0) tables.addDay(sender, Math.floor(time / DAY), 1);
    if (robot.keepsAddresses && client) tables.addAddress(sender, readClient(client), 1);
    if (path === '') return;
    if (isAlwaysAllowed(path)) sender.robotsTxt++;
    if (this.options.onlyForbidden && robot.rules?.allows(path)) return;
    const minute = time >= 0 ? Math.floor(this.#spanOf(time, robot) / MINUTE) : UNDATED;
    const flags = REFUSALS.has(status ?? 0) ? REFUSED : 0;
    tables.addHit(sender, path, minute, flags, 1, bytes);
  }

  #robotOf(header: string): Robot | null {
    const recent = this.#robots.recent(header);
    if (recent !== undefined) return recent;
    // The usual browsers have too many headers to be worth keeping.
    return isUsualBrowser(header) ? null : this.#robots.get(header);
  }

  #numberOf(robot: Robot): number {
    if (robot.numberedIn !== this.#tablesMade) {
      robot.numberedIn = this.#tablesMade;
      robot.number = this.#tables.nameNumber(robot.name);
    }
    return robot.number;
  }

  /** When a request's span starts: its day, or with a known date one of `before`, `cached` and the time after. */
  #spanOf(time: number, { cachingMs }: Robot): number {
    const { onlyFor } = this.options;
    if (!onlyFor) return time - (time % DAY);
    const { since } = onlyFor;
    return since === null || time < since ? 0 : time < since + cachingMs ? since : since + cachingMs;
  }

  /** The first path that the same line forbids to this robot. Null unless the path is known to be forbidden. */
  #standInFor(name: string, path: string): string | null {
    const rule = this.options.onlyFor?.live.policyFor(agentCalled(name)).ruleSet.decide(path);
    if (!rule || rule.allowed) return null;
    const key = `${rule.line.number} ${name}`;
    if (!this.#standIns.has(key)) this.#standIns.set(key, ownCopy(path));
    return this.#standIns.get(key)!;
  }

  #dropRepeat(): void {
    this.#repeated += this.#tables.requests;
    this.#overlaps.restart();
    this.#tables = this.#newTables();
  }

  #allTables(): VisitTables {
    if (!this.#all) (this.#all = this.#newTables()).add(this.options.earlier!);
    return this.#all;
  }

  #newTables(): VisitTables {
    this.#tablesMade++;
    const { onlyForbidden, room = onlyForbidden ? { ...ROOM, paths: MOST_EXAMPLE_PATHS } : ROOM } = this.options;
    return new VisitTables(this.options.onlyFor ? { ...room, hits: Infinity } : room, (name, path) =>
      this.#standInFor(name, path),
    );
  }
}

function robotBehind(header: string, options: GatherOptions): Robot | null {
  const name = robotNamed(header);
  if (name === null) return null;
  const keepsAddresses = options.keepsAddresses !== false && addressListsOf(name).length > 0;
  const rules = options.onlyFor?.live.policyFor(agentCalled(name)).ruleSet;
  return { name, keepsAddresses, rules, cachingMs: cachingOf(name)?.ms ?? 0, number: 0, numberedIn: 0 };
}
