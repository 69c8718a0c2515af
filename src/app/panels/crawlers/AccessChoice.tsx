import type { ReactNode } from 'react';
import type { Choice } from '../../../edit/access.ts';
import { Segmented } from '../../ui/Segmented.tsx';

const CHOICES = [
  { value: 'allow', label: 'Allow all' },
  { value: 'site', label: 'Site rules' },
  { value: 'block', label: 'Block' },
] as const;

interface Props {
  readonly name: string;
  readonly value: Choice | null;
  readonly onChange: (choice: Choice) => void;
}

export function AccessChoice(props: Props): ReactNode {
  return <Segmented<Choice> options={CHOICES} isAction {...props} />;
}
