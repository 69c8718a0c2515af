import type { ReactNode } from 'react';
import { Icon } from '../ui/Icon.tsx';
import { dismiss, useNotices, type Notice } from '../ui/notices.ts';
import { Prose } from '../ui/Prose.tsx';

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

export function Notices(): ReactNode {
  const notices = useNotices();
  return (
    <div className="notices" role="log" aria-label="Notices">
      {notices.map((notice) => (
        <div key={notice.id} className={`notice ${notice.tone}`}>
          <p role={notice.tone === 'error' ? 'alert' : undefined}>
            <Prose text={notice.message} />
          </p>
          {notice.action && (
            <button type="button" className="button small" onClick={() => act(notice)}>
              {notice.action.label}
            </button>
          )}
          <button type="button" className="button quiet small" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}
