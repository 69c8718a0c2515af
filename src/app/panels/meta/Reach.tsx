import { useMemo, type ReactNode } from 'react';
import { code, say, sentences } from '../../../base/message.ts';
import { count, withClicks } from '../../../base/wording.ts';
import { combine, type RobotRule } from '../../../meta/rules.ts';
import type { HeaderPlan } from '../../../publish/header-plan.ts';
import type { Hidden } from '../../../publish/hidden.ts';
import { reachedUrls, type Reached } from '../../../publish/reached-urls.ts';
import { covers } from '../../../url/coverage.ts';
import { readablePath } from '../../../url/escapes.ts';
import type { KnownUrl } from '../../../url/known-url.ts';
import { originOf } from '../../../url/site.ts';
import { Background } from '../../model/jobs/background.ts';
import { useJob } from '../../model/jobs/use-job.ts';
import { useList, useSite, useTypedUrls } from '../../model/page.ts';
import { JobStatus } from '../../parts/JobStatus.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Some } from '../../ui/Some.tsx';
import { HiddenHeader } from './HiddenHeader.tsx';
import type { ReachInput } from './reach.worker.ts';

/** A list up to this long is searched sooner than a worker could be asked. */
const SHORT_LIST = 50_000;

const STAGING_HOST = /(?:\/\/|[.-])(?:staging|stage|dev|test|preview|preprod|uat|qa)\d*[.-]/;

const background = new Background<ReachInput, Reached>(
  () => new Worker(new URL('./reach.worker.ts', import.meta.url), { type: 'module' }),
);

interface Props {
  readonly rules: readonly RobotRule[];
  readonly plan: HeaderPlan;
  readonly page: KnownUrl | undefined;
  readonly hidden: readonly Hidden[];
}

/** What the header's scope covers, in words and among the user's own URLs. */
export function Reach({ rules, plan, page, hidden }: Props): ReactNode {
  const { kind } = plan.scope;
  const typed = useTypedUrls().list;
  const imported = useList();
  const site = useSite() ?? originOf(page?.origin ?? '');
  const path = page?.path ?? null;
  const { source, flags } = plan.reach;
  const isLong = (imported?.size ?? 0) > SHORT_LIST;
  const input = useMemo(
    () => ({ source, flags, typed, imported, site, path }),
    [source, flags, typed, imported, site, path],
  );
  const atOnce = useMemo(
    () => (isLong ? null : reachedUrls(new RegExp(input.source, input.flags), input, input.site, input.path)),
    [isLong, input],
  );
  const job = useJob(background, isLong ? input : null);
  const others = atOnce ?? (job.isCurrent ? job.last!.output : null);

  const told = combine(rules.flatMap(({ settings }) => settings));
  const unlists = told.has('noindex') || told.has('unavailable_after');
  const isWide = kind !== 'page' || Boolean(others?.count);
  const origin = page?.origin ?? '';
  const mayBeStaging = kind === 'site' || !covers(site, origin) || STAGING_HOST.test(origin);
  const isMissed = path !== null && !plan.reach.test(path);
  const lead = path === null || isMissed ? 'That is' : 'Besides this page, that is';
  const among = !others
    ? job.error === null && 'Looking through your URLs…'
    : others.count > 0
      ? `${lead} ${count(others.count, 'URL')} of yours${withClicks(others.clicks)}:`
      : isWide && 'That takes in no other URL that you have typed or imported under Access.';
  return (
    <>
      <div
        className={`reached meta-field ${((isWide || mayBeStaging) && unlists) || isMissed ? 'callout warning' : ''}`}
        aria-live="polite"
      >
        <p>
          <Prose
            text={sentences(
              plan.covers,
              isMissed && say`It does not cover ${code(readablePath(path))}.`,
              isWide &&
                unlists &&
                `This takes ${kind === 'site' ? 'every page of the site' : 'all that it covers'} out of search results.`,
              among,
            )}
          />
        </p>
        <JobStatus state={job} doing="Looking through your URLs" />
        {others && others.count > 0 && (
          <Some items={others.examples} first={5}>
            {(example) => <code>{readablePath(example)}</code>}
          </Some>
        )}
        {mayBeStaging && unlists && (
          <p>
            <b>For a staging site?</b> These rules do not look at the host name. If the live site is served or built
            from the same configuration, the same addresses there leave search too.
          </p>
        )}
      </div>
      {unlists && <HiddenHeader hidden={hidden} />}
    </>
  );
}
