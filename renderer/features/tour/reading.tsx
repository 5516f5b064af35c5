import type { ReactNode } from 'react';

/** Something to read in a list that scrolls. It takes the focus, which is how a keyboard or gamepad brings it into view. */
export function Reading({ label, children }: { label: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <section className="reading" tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
