import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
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
      <h1 id={titleId}>{title}</h1>
      {children}
      <Toasts />
    </dialog>
  );
}

export function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="figure">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** While something inside a dialog is half done, Escape calls that off and leaves the dialog open. */
export function useEscape(isActive: boolean, cancel: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!isActive || event.code !== 'Escape') return;
      event.preventDefault();
      cancel();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [isActive, cancel]);
}
