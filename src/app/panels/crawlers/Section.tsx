import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/Prose.tsx';

interface Props {
  readonly title: string;
  readonly about: string;
  /** Stays in the heading while the section is folded. */
  readonly control?: ReactNode;
  readonly children: ReactNode;
}

const idOf = (title: string): string => `section-${title.replaceAll(' ', '-')}`;

export function goToSection(title: string): void {
  const toggle = document.getElementById(idOf(title));
  toggle?.closest('section')?.scrollIntoView();
  toggle?.focus({ preventScroll: true });
}

export function Section({ title, about, control, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return (
    <section className="crawler-section" aria-labelledby={idOf(title)}>
      <div className="section-heading">
        <div>
          <h2>
            <button type="button" id={idOf(title)} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {title}
              <Icon name={isOpen ? 'down' : 'right'} />
            </button>
          </h2>
          <p className="muted">
            <Prose text={about} />
          </p>
        </div>
        {control}
      </div>
      {isOpen && children}
    </section>
  );
}
