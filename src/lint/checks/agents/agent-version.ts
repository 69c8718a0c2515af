import { code, say } from '../../../base/message.ts';
import { findCrawler } from '../../../crawlers/catalogue/index.ts';
import { dialects } from '../../../crawlers/dialects.ts';
import { nameOf } from '../../../crawlers/names.ts';
import { resolveAgent } from '../../../crawlers/resolve.ts';
import { addresses, agentName } from '../../../robots/groups.ts';
import { action, fixIf, type Check } from '../../toolkit/check.ts';
import { withValues } from '../../toolkit/remedies.ts';
import { GOOGLE_SPEC } from '../../toolkit/sources.ts';

export const agentVersion: Check = {
  code: 'agent-version',
  severity: 'note',
  explanation: 'A name has no version and no wildcard. Google drops such a suffix; other crawlers may not.',
  source: GOOGLE_SPEC,
  isRootCause: true,
  *find(file) {
    for (const line of file.records('User-agent')) {
      const [, name, suffix] = /^([\w.-]+)(\/v?\d.*|\/?\*)$/i.exec(line.value) ?? [];
      if (!name || !suffix) continue;
      const agent = resolveAgent(name);
      const dialect = dialects[agent.dialect];
      const isRead = addresses(agentName(line.value, dialect), name.toLowerCase(), dialect);
      const message = isRead
        ? say`${code(suffix)} adds nothing to the name: at best, ${nameOf(agent)} ignores it.`
        : say`With ${code(suffix)} after it, the name does not address ${nameOf(agent)}.`;
      const bare = withValues(file, line, action('remove-suffix', 'Remove the suffix'), [name]);
      // For a robot that we do not know, `Wget/1.6` may well have been meant for that version alone.
      yield { line, message, ...fixIf(isRead && findCrawler(name) !== undefined, bare) };
    }
  },
};
