/** The Tour. It is in the shell because it joins the tour's map, the festival's previews and the scenario editor. */

import { GraduationCap, PencilRuler, Play } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { create } from 'zustand';
import type { ListedScenario } from '#shared/protocol/tour';
import { layoutOfPlan } from '#shared/scenario/layout';
import { briefOfScenario, nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { LayoutPreview } from '../../features/festival';
import { editScenario, OwnScenarios } from '../../features/scenario-editor';
import {
  GoalList,
  nextOnTour,
  PlanFacts,
  Reading,
  refreshTour,
  Rewards,
  StarRow,
  TourMap,
  unplayed,
  useTour,
} from '../../features/tour';
import { focusOn } from '../../input/focus';
import { closeMenu } from '../../link/actions';
import { playScenario } from '../../link/saving';
import { Button, Dialog } from '../../ui/controls';
import { Tabs } from '../../ui/tabs';

const PAGES = ['festivals', 'own'] as const;
/** Kept between visits, so that leaving the editor comes back to the page that it was opened from. */
const usePage = create<(typeof PAGES)[number]>(() => 'festivals');

function playAsBriefed({ id }: ListedScenario): void {
  useTour.setState({ briefedId: id });
  void playScenario(id);
}

function About({ festival: { id, plan, best } }: { festival: ListedScenario }) {
  const layout = useMemo(() => layoutOfPlan(plan), [plan]);
  return (
    <>
      <h2>{t(nameOfScenario(id, plan.name))}</h2>
      <div className="scrolling">
        <Reading label={t('brief.open')}>
          <div className="row">
            <LayoutPreview layout={layout} />
            <PlanFacts plan={plan} />
          </div>
          {plan.lessons.length > 0 && (
            <p className="teaches">
              <GraduationCap aria-hidden />
              {t('tour.teaches', { isFirst: id === '1' })}
            </p>
          )}
          <p>{t(briefOfScenario(id, plan.brief))}</p>
        </Reading>

        <GoalList goals={plan.goals.map(unplayed)} days={plan.days.length} stars={best?.stars ?? []} />
      </div>
      <p className="row best">
        <StarRow stars={best?.stars ?? []} />
        {best ? t('tour.best', { score: best.score }) : t('tour.notPlayed')}
      </p>
    </>
  );
}

function Festivals() {
  const festivals = useTour((store) => store.festivals);
  const [chosenId, setChosenId] = useState<string>();
  const chosen = festivals.find(({ id }) => id === chosenId) ?? nextOnTour(festivals);
  const play = useRef<HTMLButtonElement>(null);
  function choose(id: string, isByMouse: boolean): void {
    setChosenId(id);
    if (!isByMouse) focusOn(play.current);
  }
  return (
    <div className="tour-page">
      <TourMap festivals={festivals} chosenId={chosen?.id} choose={choose} />
      <div className="tour-about">
        {chosen && <About key={chosen.id} festival={chosen} />}
        <div className="row">
          <Button icon={PencilRuler} onClick={() => chosen && void editScenario(chosen.id)}>
            {t('tour.edit')}
          </Button>
          <Button ref={play} look="primary" icon={Play} data-focus onClick={() => chosen && playAsBriefed(chosen)}>
            {t('tour.play')}
          </Button>
        </div>
      </div>
    </div>
  );
}

export function TourScreen() {
  const page = usePage();
  const isOnOwn = page === 'own';
  useEffect(() => void refreshTour(), []);
  return (
    <Dialog title={t('tour.title')} className="tour" onClose={closeMenu}>
      <Tabs
        pages={PAGES}
        open={page}
        turnTo={(each) => usePage.setState(each)}
        nameOf={(each) => t(`tour.page.${each}`)}
      />
      {isOnOwn ? (
        <div className="own-page">
          <OwnScenarios />
        </div>
      ) : (
        <Festivals />
      )}
      <div className="row">
        {!isOnOwn && <Rewards />}
        <Button className="last" onClick={closeMenu}>
          {t('screen.back')}
        </Button>
      </div>
    </Dialog>
  );
}
