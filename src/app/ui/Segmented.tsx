import { useId, type KeyboardEvent, type ReactNode } from 'react';

interface Props<Value> {
  /** The accessible name of the radio group. */
  readonly name: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  /** Null selects none. */
  readonly value: Value | null;
  readonly onChange: (value: Value) => void;
  /** A choice edits the file, so the arrow keys only move among them, and Space or Enter makes one. */
  readonly isAction?: boolean;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Radio buttons drawn as one bar. */
export function Segmented<Value>({ name, options, value, onChange, isAction }: Props<Value>): ReactNode {
  const group = useId();
  return (
    <span className="segmented" role="radiogroup" aria-label={name}>
      {options.map((option) => (
        <label key={option.label}>
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            onKeyDown={isAction ? moveWithoutChoosing : undefined}
          />
          {option.label}
        </label>
      ))}
    </span>
  );
}

function moveWithoutChoosing(event: KeyboardEvent<HTMLInputElement>): void {
  const { key, currentTarget: radio } = event;
  if (key === 'Enter') radio.click();
  const step = STEPS[key];
  if (!step) return;
  event.preventDefault();
  const radios = [...radio.closest('.segmented')!.querySelectorAll('input')];
  radios.at((radios.indexOf(radio) + step) % radios.length)!.focus();
}
