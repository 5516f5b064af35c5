import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './controls';

interface TabsProps<Page> {
  pages: readonly Page[];
  open: Page;
  turnTo: (page: Page) => void;
  nameOf: (page: Page) => string;
  iconOf?: (page: Page) => LucideIcon;
  /** Other buttons, to follow the tabs. */
  children?: ReactNode;
}

/** A button for each page of a dialog. A gamepad's shoulder buttons step through them too. */
export function Tabs<Page>({ pages, open, turnTo, nameOf, iconOf, children }: TabsProps<Page>) {
  return (
    <div className="row tabs">
      {pages.map((page, place) => (
        <Button
          key={place}
          look="quiet"
          icon={iconOf?.(page)}
          aria-pressed={page === open}
          onClick={() => turnTo(page)}
        >
          {nameOf(page)}
        </Button>
      ))}
      {children}
    </div>
  );
}
