const ADDRESS = /^(?:\/|https?:\/\/)/;
/** `*`, `Googlebot` or `Mozilla/5.0 (…)`, but not `blog/post`, `page.html` or `example.com`. */
const NAME_OR_HEADER = /^(?:\*$|[\w.!-]+(?<!\.[a-z]+)(?:$| |\/v?\d))/;

/** `String`, `Null`, `Uint8Array`, `Headers`: unlike `instanceof`, this holds for a value from another frame or sandbox. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function wrongArgument(name: string, wanted: string, value: unknown): TypeError {
  const kind = kindOf(value);
  const given = /^(?:Undefined|Null)$/.test(kind)
    ? kind.toLowerCase()
    : `of type ${typeof value === 'object' ? kind : typeof value}`;
  return new TypeError(`${name} must be ${wanted}, but it is ${given}.${kind === 'Promise' ? ' Await it first.' : ''}`);
}

export function checkAgent(agent: unknown): void {
  if (typeof agent !== 'string') throw wrongArgument('agent', "a crawler's name, a User-Agent header or '*'", agent);
}

/** A real header can be an address, so that alone proves nothing: the URL must also be none. */
export function checkOrder(url: string, agent: string): void {
  // This runs for every URL, and the first letter nearly always settles it.
  if ((agent[0] === '/' || agent[0] === 'h') && ADDRESS.test(agent) && NAME_OR_HEADER.test(url))
    throw new TypeError('url must come before agent, but they seem to be swapped: call check(url, agent).');
}

export function checkObject(name: string, shape: string, value: unknown): void {
  if (kindOf(value) !== 'Object') throw wrongArgument(name, `an object such as ${shape}`, value);
}

export function checkOptions(options: unknown): void {
  if (options !== undefined && typeof options !== 'object')
    throw wrongArgument('options', "an object such as { dialect: 'google' }", options);
}

export function checkOptionalText(name: string, value: unknown): void {
  if (typeof (value ?? '') !== 'string') throw wrongArgument(name, 'a string', value);
}
