import { memoiseLast } from '../../base/memoise.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-6]\d`;
/** `01/Dec/2026:10:00:00 +0100`, as on nearly every line of nearly every log. */
const USUAL = new RegExp(String.raw`^[0-3]\d/[A-Z][a-z]{2}/\d{4}:${CLOCK} [+-]\d{4}$`);
const DAY_FIRST = /^(?:[a-z]{3}, )?(\d\d?)[/ -]([a-z]{3})[/ -](\d{4})$/i;
/** Kibana's `Dec 1, 2026 @`. */
const MONTH_FIRST = /^([a-z]{3}) (\d\d?), (\d{4})(?: @)?$/i;
/** With dots the day comes first everywhere. With slashes it depends on the country, so those are not read. */
const DOTTED = /^(\d\d)\.(\d\d)\.(\d{4})$/;
const YEAR_FIRST = /^\d{4}[-/]\d\d[-/]\d\d$/;
/** As a spreadsheet writes a time. */
const WITHOUT_SECONDS = /[T ]\d\d:\d\d$/;
const BEFORE_CLOCK = /[T :]\d\d:\d\d:\d\d/;
const TIME_OF_DAY = new RegExp(`^${CLOCK}`);
/** A zone that has only a name, such as `IST` or `CST`, may be one of several, so it is not read. */
const AFTER_SECONDS = /^(?:[.,](\d+))? ?(?:Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?(?![\d:])|$)/i;

/** Milliseconds since 1970, or NaN. A time without a zone is taken as UTC. A time of day needs its `date`. */
export function readTime(written: string, date?: string): number {
  if (date !== undefined && written[2] === ':') return timeOn(date, written);
  if (USUAL.test(written)) return startOfDay(written.slice(0, 11)) + clockAt(written, 12) - zoneAt(written, 21);
  const text = written[0] === '[' ? written.slice(1, -1) : written;
  const end = text.search(BEFORE_CLOCK);
  if (end > 0) return timeOn(text.slice(0, end), text.slice(end + 1));
  if (WITHOUT_SECONDS.test(text)) return readTime(`${text}:00`);
  // Seconds have ten digits; milliseconds, microseconds and nanoseconds each have three more.
  return /^\d{10,19}(?:\.\d+)?$/.test(written) ? Number(written.replace('.', '').padEnd(13, '0').slice(0, 13)) : NaN;
}

function timeOn(date: string, time: string): number {
  return TIME_OF_DAY.test(time) ? startOfDay(date) + clockAt(time, 0) + shiftBy(time.slice(8)) : NaN;
}

/** What a fraction of a second and a zone add. */
const shiftBy = memoiseLast((written: string): number => {
  const match = AFTER_SECONDS.exec(written);
  if (!match) return NaN;
  const [, fraction = '', hours = '+00', minutes = '00'] = match;
  return Number(fraction.padEnd(3, '0').slice(0, 3)) - zoneAt(hours + minutes, 0);
});

/** A log's lines share their day, so that is read only when it changes. */
const startOfDay = memoiseLast((written: string): number => {
  const reordered = written.replace(MONTH_FIRST, '$2 $1 $3').replace(DOTTED, '$3-$2-$1');
  const date = reordered.replace(DAY_FIRST, (_, day: string, name: string, year: string) => {
    const month = String(MONTHS.indexOf(name.toLowerCase()) + 1);
    return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  });
  return YEAR_FIRST.test(date) ? Date.parse(`${date.replaceAll('/', '-')}T00:00Z`) : NaN;
});

/** `10:00:00`, in milliseconds. */
function clockAt(text: string, at: number): number {
  return ((twoDigits(text, at) * 60 + twoDigits(text, at + 3)) * 60 + twoDigits(text, at + 6)) * 1000;
}

/** `+0100`, in milliseconds. */
function zoneAt(text: string, at: number): number {
  return (twoDigits(text, at + 1) * 60 + twoDigits(text, at + 3)) * (text[at] === '-' ? -60_000 : 60_000);
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}
