const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-6]\d`;
/** `01/Dec/2026:10:00:00 +0100`, as on nearly every line of nearly every log. */
const USUAL = new RegExp(String.raw`^[0-3]\d/[A-Z][a-z]{2}/\d{4}:${CLOCK} [+-]\d{4}$`);
const DAY_FIRST = /^(\d\d?)\/([a-z]{3})\/(\d{4})[: ]/i;
const YEAR_FIRST = new RegExp(String.raw`^\d{4}[-/]\d\d[-/]\d\d[T ]${CLOCK}(?:\.(\d+))? ?([+-]\d\d:?\d\d)?`);

/** Milliseconds since 1970, or NaN. A time without a zone is taken as UTC. */
export function readTime(written: string): number {
  if (USUAL.test(written)) return startOfDay(written.slice(0, 12)) + clockAt(written, 12) - zoneAt(written, 21);
  const yearFirst = YEAR_FIRST.exec(written);
  if (yearFirst) {
    const [, fraction, zone] = yearFirst;
    const ms = fraction ? Number(fraction.padEnd(3, '0').slice(0, 3)) : 0;
    return startOfDay(written.slice(0, 10)) + clockAt(written, 11) + ms - (zone ? zoneAt(zone, 0) : 0);
  }
  if (DAY_FIRST.test(written)) return readTime(withYearFirst(written));
  // Seconds have ten digits; milliseconds, microseconds and nanoseconds each have three more.
  return /^\d{10,19}(?:\.\d+)?$/.test(written) ? Number(written.replace('.', '').padEnd(13, '0').slice(0, 13)) : NaN;
}

function withYearFirst(written: string): string {
  return written.replace(DAY_FIRST, (_, day: string, name: string, year: string) => {
    const month = String(MONTHS.indexOf(name.toLowerCase()) + 1);
    return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}T`;
  });
}

/** A log's lines share their day, so that is read only when it changes. */
let lastDay = { written: '', start: NaN };

function startOfDay(written: string): number {
  if (written !== lastDay.written)
    lastDay = { written, start: Date.parse(`${withYearFirst(written).slice(0, 10).replaceAll('/', '-')}T00:00Z`) };
  return lastDay.start;
}

/** `10:00:00`, in milliseconds. */
function clockAt(text: string, at: number): number {
  return ((twoDigits(text, at) * 60 + twoDigits(text, at + 3)) * 60 + twoDigits(text, at + 6)) * 1000;
}

/** `+0100` or `+01:00` at the end of the text, in milliseconds. */
function zoneAt(text: string, at: number): number {
  return (twoDigits(text, at + 1) * 60 + twoDigits(text, text.length - 2)) * (text[at] === '-' ? -60_000 : 60_000);
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}
