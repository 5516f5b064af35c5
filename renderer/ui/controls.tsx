/** The buttons, dialogs and other small parts that every screen is made of. */

import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import { Term } from './look-up';
import { Toasts } from './toasts';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'plain' | 'primary' | 'danger' | 'quiet';
}

export function Button({ icon: Icon, look = 'plain', className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${look} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A button that shows only its icon, and gives its label to the tooltip and to screen readers. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string }) {
  return <Button look="quiet" className="icon-only" title={label} aria-label={label} {...rest} />;
}

/** `share` runs from 0 to 1. */
export function Meter({ share, label }: { share: number; label: string }) {
  return <progress className="meter" value={share} aria-label={label} />;
}

/** Use it as the `ref` of a control that should have the focus, but appears only after its dialog has opened. */
export const takeFocus = (control: HTMLElement | null): void => control?.focus();

interface DialogProps {
  title: string;
  className?: string;
  /** What Escape does. */
  onClose: () => void;
  children: ReactNode;
}

/** A modal panel. The browser keeps the focus inside it, and gives it first to a `data-focus` child. */
export function Dialog({ title, className = '', onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-focus]')?.focus();
  }, []);
  return (
    <dialog ref={dialog} className={`dialog ${className}`} aria-labelledby={titleId} onClose={onClose}>
      <div className="bunting" />
      <h1 id={titleId}>{title}</h1>
      {children}
      <Toasts />
    </dialog>
  );
}

/** Text in which [square brackets] stand for keys. */
export function WithKeys({ text }: { text: string }) {
  return text.split(/\[(.+?)\]/).map((part, index) => (index % 2 === 0 ? part : <kbd key={index}>{part}</kbd>));
}

export function Check({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label className="check">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/** `entry` is where the handbook explains it. */
export function Figure({ label, entry, children }: { label: string; entry: string; children: ReactNode }) {
  return (
    <div className="figure" data-entry={entry}>
      <dt>
        <Term entry={entry}>{label}</Term>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

/** While something inside a dialog is half done, Escape or the gamepad's B calls that off and leaves the dialog open. */
export function useEscape(isActive: boolean, cancel: () => void): void {
  useEffect(() => {
    function intercept(event: Event): void {
      if (!isActive || (event instanceof KeyboardEvent && event.code !== 'Escape')) return;
      event.preventDefault();
      cancel();
    }
    const listening = new AbortController();
    // The browser lets a page refuse a dialog's `cancel` only now and then, so the key is caught before it.
    for (const type of ['keydown', 'cancel'])
      window.addEventListener(type, intercept, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isActive, cancel]);
}
