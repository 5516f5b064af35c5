/** The tabs of the forms for all that is not drawn on the map, and whichever form is open. */

import { Backpack, CalendarDays, Image, type LucideIcon, MapPin, ScrollText, Star } from 'lucide-react';
import { type ComponentType, useEffect, useRef } from 'react';
import type { Plan } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { focusOn } from '../../../input/focus';
import { useInput } from '../../../input/store';
import { Button } from '../../../ui/controls';
import { openPage } from '../seeking';
import { type Page, PAGES, useDesk } from '../store';
import { AboutForm } from './about';
import { DaysForm } from './days';
import { GoalsForm } from './goals';
import { HandForm } from './hand';
import { PictureForm } from './picture';
import { PlaceForm } from './place';

const FORMS: Record<Page, [LucideIcon, ComponentType<{ plan: Plan }>]> = {
  about: [ScrollText, AboutForm],
  place: [MapPin, PlaceForm],
  hand: [Backpack, HandForm],
  days: [CalendarDays, DaysForm],
  goals: [Star, GoalsForm],
  picture: [Image, PictureForm],
};

const CONTROL = ':is(input, select, button):enabled';

/** Shows the field at a path, or else the nearest part of the form that holds it. */
function reveal(forms: HTMLElement, path: readonly (string | number)[]): void {
  const holders = path.map((_, steps) => forms.querySelector(`[data-path='${path.slice(0, steps + 1).join('.')}']`));
  const field = holders.findLast(Boolean);
  field?.scrollIntoView({ block: 'nearest' });
  const control = field?.matches(CONTROL) ? field : field?.querySelector(CONTROL);
  // A button with the focus would keep the keys from someone who is using the mouse.
  const isWanted = useInput.getState().device !== 'mouse' || path[0] === 'tab' || !control?.matches('button');
  if (control instanceof HTMLElement && isWanted) focusOn(control);
}

export function Forms({ plan }: { plan: Plan }) {
  const [page, sought] = [useDesk((desk) => desk.page), useDesk((desk) => desk.sought)];
  const forms = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!sought || !forms.current) return;
    reveal(forms.current, sought);
    useDesk.setState({ sought: null });
  }, [sought]);
  const Form = page && FORMS[page][1];
  return (
    <section ref={forms} className="panel forms" aria-label={t('scenarioEditor.forms')}>
      <nav aria-label={t('scenarioEditor.forms')}>
        {PAGES.map((each) => (
          <Button
            key={each}
            look="quiet"
            icon={FORMS[each][0]}
            data-path={each === page ? 'tab' : undefined}
            aria-pressed={each === page}
            onClick={() => openPage(each === page ? null : each)}
          >
            {t(`scenarioEditor.page.${each}`)}
          </Button>
        ))}
      </nav>
      {Form && (
        <div key={page} className="entries page scrolling">
          <Form plan={plan} />
        </div>
      )}
    </section>
  );
}
