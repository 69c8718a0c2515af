import { orRefusal, type InputError } from '../base/input-error.ts';
import type { Message } from '../base/message.ts';
import type { MetaForm } from '../meta/form.ts';
import type { RobotRule } from '../meta/rules.ts';
import { headerValues } from '../meta/write.ts';
import type { Config, HeaderSender } from './config.ts';
import { describeReach, reachOf } from './reach.ts';
import { readScope, type Scope } from './scope.ts';
import { headerSenders } from './servers.ts';

/** The configuration that sends the form's rules, with the URLs that it sends them for. */
export interface HeaderPlan {
  readonly scope: Scope;
  readonly config: Config;
  readonly reach: RegExp;
  readonly covers: Message;
}

export function senderOf({ platform }: MetaForm): HeaderSender {
  return headerSenders.find(({ id }) => id === platform) ?? headerSenders[0]!;
}

/** Gives the reason instead if the scope cannot be read, or the platform cannot keep to it. */
export function planHeader(form: MetaForm, rules: readonly RobotRule[], site: string | null): HeaderPlan | InputError {
  return orRefusal(() => {
    const sender = senderOf(form);
    const scope = readScope(form, site);
    return {
      scope,
      config: sender.sendHeader(headerValues(rules), scope),
      reach: reachOf(scope, sender.matching),
      covers: describeReach(scope, sender.matching),
    };
  });
}
