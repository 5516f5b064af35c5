/** The panel at the top right, with a tab for each thing that there is to know about today. */

import { Hourglass } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../../input/key-cap';
import { useInput } from '../../../input/store';
import { shownNow, useHud } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { useIsIntroduced } from '../introductions';
import { type SideTab, useFestival } from '../store';
import { Crew } from './crew';
import { Goals } from './goals';
import { BoardButton, Headliner, useCanChooseHeadliner } from './headliner';
import { Thoughts } from './thoughts';
import { Timeline } from './timeline';

/** A scenario needs the room for its checklist, so it shows the headliner's card in the timeline's place, or not at all. */
function Sets() {
  const [isScenario, canChoose] = [useHud('tour') !== null, useCanChooseHeadliner()];
  return (
    <>
      {(!isScenario || canChoose) && <Headliner isBrief={isScenario} />}
      {!(isScenario && canChoose) && <Timeline listsHeadliner={isScenario} />}
    </>
  );
}

const PAGES: Record<SideTab, ComponentType> = { sets: Sets, joy: Thoughts, goals: Goals, crew: Crew };
const TABS = Object.keys(PAGES) as SideTab[];

/** Neither a scenario nor the sandbox is ever offered goals for the day. */
export function stepSideTab(): void {
  const { tour, sandbox } = shownNow().hud;
  const tabs = TABS.filter((tab) => tab !== 'goals' || !(tour || sandbox));
  useFestival.setState(({ sideTab }) => ({ sideTab: tabs[(tabs.indexOf(sideTab) + 1) % tabs.length] }));
  useInput.setState({ landing: '.side-tabs' });
}

export function Side() {
  const chosen = useFestival(({ sideTab }) => sideTab);
  const [joy, hasGoals, hasCrew] = [useHud('joy'), useHud('challenges').length > 0, useIsIntroduced('crew')];
  // Its key opens the crew's tab before the game has introduced it, and then it stays.
  const [wasCrewOpened, noteCrewOpened] = useState(false);
  if (chosen === 'crew' && !wasCrewOpened) noteCrewOpened(true);
  const names: Record<SideTab, string | false> = {
    sets: t('side.sets'),
    joy: joy === null ? t('side.joy') : t('side.joyNow', { joy }),
    goals: (hasGoals || chosen === 'goals') && t('side.goals'),
    crew: (hasCrew || wasCrewOpened) && t('crew.title'),
  };
  const isChoiceOutOfSight = useCanChooseHeadliner() && chosen !== 'sets';
  const Page = PAGES[chosen];
  return (
    <section className="panel lineup" aria-label={t('lineup.title')}>
      <BoardButton />
      <fieldset className="side-tabs" aria-label={t('side.tabs')}>
        {TABS.filter((tab) => names[tab]).map((tab) => (
          <Button
            key={tab}
            look="quiet"
            data-control={tab}
            aria-pressed={tab === chosen}
            onClick={() => useFestival.setState({ sideTab: tab })}
          >
            {tab === 'sets' && isChoiceOutOfSight && (
              <Hourglass className="caution" aria-label={t('lesson.headliner.title')} />
            )}
            <span>{names[tab]}</span>
          </Button>
        ))}
        <KeyCap action="crew" />
      </fieldset>
      <Page />
    </section>
  );
}
