import { code } from '../../../base/wording.ts';
import { vocabularies, type Vocabulary } from '../../../robots/signals.ts';
import type { Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { nearest } from '../../toolkit/spelling.ts';

/** Words that mean the same, so that one record's spelling can be turned into the other's. */
const SYNONYMS = [
  ['ai-train', 'train-ai', 'ai-training'],
  ['ai-input', 'ai-use'],
  ['yes', 'y', 'true', 'allow'],
  ['no', 'n', 'false', 'disallow'],
];
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const signalInvalid: Check = {
  code: 'signal-invalid',
  severity: 'warning',
  explanation:
    'The two records are spelt differently: `Content-Signal: ai-train=no`, but `Content-Usage: train-ai=n`. A key or value that a reader does not know states nothing.',
  source: 'https://developers.cloudflare.com/bots/additional-configurations/managed-robots-txt/',
  *find(file) {
    for (const [field, vocabulary] of vocabularies) {
      for (const line of file.records(field)) {
        const path = /^\/\S*[ \t]+/.exec(line.value)?.[0] ?? '';
        const signals = line.value
          .slice(path.length)
          .replace(/,$/, '')
          .split(',')
          .map((signal) => signal.trim());
        const fault = signals.map((signal) => faultIn(signal, vocabulary)).find(Boolean);
        if (!fault) continue;
        const corrected = signals.map((signal) => correct(signal, vocabulary));
        const fix = corrected.every(Boolean)
          ? withValues(file, line, 'Correct the signal', [path + corrected.join(', ')])
          : undefined;
        yield { line, message: `${fault}, so crawlers learn nothing from it.`, fix };
      }
    }
  },
};

function partsOf(signal: string): [key: string, value: string] {
  const [key = '', ...rest] = signal.split('=');
  return [key.trim(), rest.join('=').trim()];
}

function faultIn(signal: string, vocabulary: Vocabulary): string | undefined {
  const [key, value] = partsOf(signal);
  const values = vocabulary.get(key);
  if (!values)
    return `${key ? code(key) : 'An empty signal'} is not ${either.format([...vocabulary.keys()].map(code))}`;
  return values.includes(value) ? undefined : `${code(signal)} does not say ${either.format(values.map(code))}`;
}

function correct(signal: string, vocabulary: Vocabulary): string | undefined {
  const [key, value] = partsOf(signal.toLowerCase());
  const synonymIn = (words: readonly string[], word: string): string | undefined =>
    words.find((known) => known === word || SYNONYMS.some((same) => same.includes(word) && same.includes(known)));
  const keys = [...vocabulary.keys()];
  const rightKey = synonymIn(keys, key) ?? nearest(key, keys, 1);
  const rightValue = rightKey && synonymIn(vocabulary.get(rightKey)!, value);
  return rightValue && `${rightKey}=${rightValue}`;
}
