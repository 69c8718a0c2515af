import type { ReactNode } from 'react';
import { count } from '../../base/wording.ts';
import { sitemapsIn } from '../../fetch/sitemaps.ts';
import { model, useRobots } from '../model/page.ts';
import { notifyError } from '../ui/notices.ts';

interface Props {
  /** The file came from a public address, so its sitemaps may not lead to a private one. */
  readonly publicOnly: boolean;
  readonly className: string;
}

/** For a file that was loaded from its site. */
export default function ImportSitemapsButton({ publicOnly, className }: Props): ReactNode {
  const sitemaps = sitemapsIn(useRobots());
  if (sitemaps.length === 0) return null;

  function handleClick(): void {
    import('../model/site/import-sitemaps.ts')
      .then(({ importSitemaps }) => importSitemaps(model, sitemaps, publicOnly))
      .catch(notifyError);
  }

  return (
    <button type="button" className={className} onClick={handleClick}>
      Import URLs from {count(sitemaps.length, 'sitemap')}
    </button>
  );
}
