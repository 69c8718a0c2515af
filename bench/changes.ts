import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { ensureChromium } from '../e2e/support/browsers.ts';
import { open, openText } from './browser.ts';
import { largest, seededPicker } from './inputs.ts';
import { atMost, figure, median, ms, report, time } from './measure.ts';
import { node } from './programs.ts';

const lines = largest.text.split('\n');
const isRule = (line: string): boolean => line.startsWith('Disallow:');

function shuffled(): string[] {
  const pick = seededPicker();
  const places = [...lines.keys()].filter((place) => isRule(lines[place]!));
  const mixed = [...lines];
  for (const place of places) {
    const other = pick(places);
    [mixed[place], mixed[other]] = [mixed[other]!, mixed[place]!];
  }
  return mixed;
}

const EDITS = {
  'less every tenth line': lines.filter((_, index) => index % 10 !== 9).join('\n'),
  'with one line changed': largest.text.replace(/^Disallow: ?\//m, '$&new-'),
  'with its rules shuffled': shuffled().join('\n'),
  'with every rule replaced': largest.text.replace(/^Disallow: ?\//gm, '$&new-'),
};

/** Milliseconds from choosing the earlier file until the verdicts show, and until the changed lines do too. */
async function timePage(browser: Browser, site: string, before: string, after: string): Promise<[number, number]> {
  // A new page has workers as cold as the command is.
  const page = await open(browser, site);
  await openText(page, after);
  await page.getByRole('tab', { name: 'Changes' }).click();
  await page.getByText('Nothing has changed yet').waitFor();
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  const start = performance.now();
  await page.getByTestId('baseline-file').setInputFiles(before);
  await page.waitForFunction(() => document.querySelector('.change-list'));
  const verdicts = performance.now() - start;
  await page.waitForFunction(() => document.querySelector('.text-changes'));
  const all = performance.now() - start;
  await page.close();
  return [verdicts, all];
}

export async function run(scratch: string): Promise<void> {
  const [before, after] = [join(scratch, 'before.txt'), join(scratch, 'after.txt')];
  writeFileSync(before, largest.text);
  const server = await preview({ configFile: false, preview: { port: 0 } });
  const browser = await chromium.launch({ executablePath: ensureChromium() });
  try {
    for (const [edit, text] of Object.entries(EDITS)) {
      writeFileSync(after, text);
      const rounds: [command: number, verdicts: number, all: number][] = [];
      for (let round = 0; round < 3; round++) {
        const command = time(() => node('lib/cli.js', 'diff', before, after));
        rounds.push([command, ...(await timePage(browser, server.resolvedUrls!.local[0]!, before, text))]);
      }
      const middle = (column: 0 | 1 | 2): number => median(rounds.map((round) => round[column]));
      const ratio = middle(2) / middle(0);
      report(
        `page: Changes, largest file ${edit}`,
        `${ms(middle(2))} (verdicts ${ms(middle(1))}), ${figure(ratio)}x diff`,
        atMost(ratio, 2),
      );
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
