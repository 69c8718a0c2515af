import { DropdownMenu } from 'radix-ui';
import { useRef, type FocusEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

interface PopupProps {
  readonly button: HTMLElement;
  readonly onClose: () => void;
  readonly onClosed?: (event: Event) => void;
  readonly children: ReactNode;
}

/** An open `Menu`. Its button was there before this loaded, so a blank inside it stands in for the library's own. */
export function MenuPopup({ button, onClose, onClosed, children }: PopupProps): ReactNode {
  const hasLeft = useRef(false);

  function handleOutside(event: Event): void {
    // The button closes the menu itself, and would open it again if it were closed already.
    if (button.contains(event.target as Node)) event.preventDefault();
    else hasLeft.current = true;
  }

  function handleClosed(event: Event): void {
    onClosed?.(event);
    if (!event.defaultPrevented && !hasLeft.current) button.focus();
    event.preventDefault();
  }

  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      {createPortal(
        <DropdownMenu.Trigger asChild>
          <span className="menu-anchor" aria-hidden />
        </DropdownMenu.Trigger>,
        button.querySelector('.menu-anchor')!,
      )}
      <DropdownMenu.Portal container={button.closest('dialog, header, main')}>
        <DropdownMenu.Content
          className="menu"
          aria-labelledby={button.id}
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onFocus={({ target, currentTarget }: FocusEvent) =>
            target === currentTarget && startOn(target.querySelector('[role=menuitem]'))
          }
          onInteractOutside={handleOutside}
          onCloseAutoFocus={handleClosed}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ItemProps {
  readonly onSelect: () => void;
  readonly detail?: ReactNode;
  readonly children: ReactNode;
}

/** A menu opened by keyboard starts on its first item, also when the items load after it has opened. */
function startOn(item: HTMLElement | null): void {
  if (item?.closest('[role=menu]')?.matches(':focus-visible')) item.focus();
}

export function MenuItem({ onSelect, detail, children }: ItemProps): ReactNode {
  return (
    <DropdownMenu.Item ref={startOn} className="menu-item" onSelect={onSelect}>
      {children}
      {detail && <small>{detail}</small>}
    </DropdownMenu.Item>
  );
}
