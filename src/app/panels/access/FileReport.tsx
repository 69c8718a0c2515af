import type { ReactNode } from 'react';
import { code, say } from '../../../base/message.ts';
import { count, formatNumber, listOf } from '../../../base/wording.ts';
import { describeRemark, SKIP_REASONS } from '../../../formats/remarks.ts';
import type { ListReport } from '../../../formats/report.ts';
import type { FileResult } from '../../../lists/results.ts';
import { changeColumn } from '../../model/lists/import-lists.ts';
import type { ChosenFile } from '../../model/lists/read-chosen.ts';
import { model } from '../../model/page.ts';
import { ExternalLink } from '../../ui/ExternalLink.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Some } from '../../ui/Some.tsx';

interface Props {
  readonly result: FileResult;
  /** The file itself, while the page still has it. */
  readonly chosen?: ChosenFile;
  /** The sitemaps that an index names and that did not come with it. */
  readonly missing: ReadonlySet<string>;
}

export function FileReport({ result, chosen, missing }: Props): ReactNode {
  if ('leftOut' in result) {
    return (
      <li className="import-warning">
        Left out: <Prose text={describeRemark(result.leftOut)} />
      </li>
    );
  }
  return result.reports.map((report) => (
    <li key={report.name}>
      {report.sitemaps ? (
        <Index name={report.name} sitemaps={report.sitemaps} missing={missing} />
      ) : (
        <Rows report={report} chosen={result.reports.length === 1 ? chosen : undefined} />
      )}
    </li>
  ));
}

function Rows({ report, chosen }: { readonly report: ListReport; readonly chosen?: ChosenFile }): ReactNode {
  const { name, rows, added, folded, skipped, warnings, column, columns = [], kept = [] } = report;
  const parts = [
    added === 0 && folded > 0 ? 'no new URLs' : count(added, 'URL'),
    folded > 0 && `${count(folded, 'repeat')} counted once`,
    rows > added + folded && `${formatNumber(rows - added - folded)} skipped`,
  ];
  return (
    <>
      <p>
        <Prose text={say`${code(name)}: ${count(rows, 'row')} read, ${parts.filter(Boolean).join(', ')}.`} />{' '}
        {kept.length > 0 && `Also read: ${listOf(kept)}. `}
        {chosen && columns.length > 1 ? (
          <label className="import-column">
            URL column:{' '}
            <select
              className="input small"
              value={column}
              onChange={({ target }) => void changeColumn(model, chosen, target.value)}
            >
              {columns.map((other) => (
                <option key={other}>{other}</option>
              ))}
            </select>
          </label>
        ) : (
          column !== undefined && <Prose text={say`URL column: ${code(column)}`} />
        )}
      </p>
      {skipped.map(({ reason, rows, example }) => (
        <p key={reason} className="muted">
          <Prose
            text={say`${SKIP_REASONS[reason]}: ${count(rows, 'row')}${example ? say`, such as ${code(example)}` : ''}`}
          />
        </p>
      ))}
      {warnings.map((warning, index) => (
        <p key={index} className="import-warning">
          <Prose text={describeRemark(warning)} />
        </p>
      ))}
    </>
  );
}

function Index({
  name,
  sitemaps,
  missing,
}: { readonly name: string; readonly sitemaps: readonly string[] } & Pick<Props, 'missing'>): ReactNode {
  const absent = sitemaps.filter((address) => missing.has(address));
  const advice =
    absent.length === 0
      ? 'All of them came with it.'
      : `${absent.length === sitemaps.length ? 'Save and import those' : 'Save and add those below, which did not come with it'}, or use Load from site.`;
  return (
    <>
      <Prose
        text={say`${code(name)} is a sitemap index: it lists ${count(sitemaps.length, 'sitemap')}, not pages. ${advice}`}
      />
      <Some items={absent} first={20}>
        {(address) => (/^https?:\/\//i.test(address) ? <ExternalLink href={address}>{address}</ExternalLink> : address)}
      </Some>
    </>
  );
}
