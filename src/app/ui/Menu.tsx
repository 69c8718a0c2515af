import { startTransition, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Boundary } from './Boundary.tsx';
import { lazy } from './lazy.ts';

// The menu library is 20 kB that the first screen can do without.
const load = (): Promise<typeof import('./MenuPopup.tsx')> => import('./MenuPopup.tsx');
const MenuPopup = lazy(async () => ({ default: (await load()).MenuPopup }));
export const MenuItem = lazy(async () => ({ default: (await load()).MenuItem }));

interface MenuProps {
  /** What the button shows before its arrow. */
  readonly label?: ReactNode;
  /** The button's accessible name, where the label does not give one. */
  readonly name?: string;
  readonly className?: string;
  readonly tabIndex?: number;
  /** Preventing the event's default keeps the focus from going back to the button. */
  readonly onClosed?: (event: Event) => void;
  /** Rendered only while the menu is open. */
  readonly children: ReactNode;
}

export function Menu({ label, name, className = '', tabIndex, onClosed, children }: MenuProps): ReactNode {
  const id = useId();
  const [openAt, setOpenAt] = useState<HTMLElement | null>(null);

  function open(button: HTMLElement): void {
    // As a transition it shows once it has loaded. Otherwise React would hold it back for 300 ms.
    startTransition(() => setOpenAt(button));
  }

  function handleKeyDown(event: KeyboardEvent<HTMLElement>): void {
    // In a grid, the arrows have been taken to move between cells.
    if (event.key !== 'ArrowDown' || event.defaultPrevented) return;
    event.preventDefault();
    open(event.currentTarget);
  }

  return (
    <>
      <button
        type="button"
        id={id}
        className={`button menu-button ${className}`}
        aria-label={name}
        aria-haspopup="menu"
        aria-expanded={openAt !== null}
        tabIndex={tabIndex}
        onPointerEnter={() => void load().catch(() => {})}
        onKeyDown={handleKeyDown}
        onClick={({ currentTarget }) => (openAt ? setOpenAt(null) : open(currentTarget))}
      >
        {label}
        {/* For the popup. In the button itself, React would wipe it out whenever a label of plain text changed. */}
        <span className="menu-anchor" />
      </button>
      <Boundary name="This menu">
        {openAt && (
          <MenuPopup button={openAt} onClose={() => setOpenAt(null)} onClosed={onClosed}>
            {children}
          </MenuPopup>
        )}
      </Boundary>
    </>
  );
}

export function MenuHeading({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className="menu-heading">{children}</div>;
}
