/** What menus and the festival's panels both show of scenarios and starts: stars, goals, rewards, codes and the map. */

export { useChecklist } from './checklist';
export { tourFeature } from './feature';
export { GoalList, GoalRow, unplayed, withoutFigure } from './goal-list';
export { TourMap } from './map/tour-map';
export { PlanFacts } from './plan-facts';
export { nextOnTour, refreshTour, starsNow, useStars, useTour } from './progress';
export { Reading } from './reading';
export { Rewards, Unlocked } from './rewards';
export { StarRow } from './star-row';
export { CodeButton } from './start-code';
export { TryAgain } from './try-again';
export { WayBackToEditor } from './way-back';
