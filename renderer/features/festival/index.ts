/** The festival, and what it shares with any other workspace on the same grounds. */

export { festivalFeature } from './feature';
export { LESSONS as FESTIVAL_LESSONS } from './lessons';
export { LayoutPreview, SitePreview } from './places/site-preview';
export { Crowd } from './crowd/crowd';
export { addGroundsLayer, type GroundsLayer } from './scene/layers';
export { confettiOver, dustAround, spectacle } from './scene/spectacle';
export { groundsPicture } from './scene/picture';
export { FACILITY_LOOKS } from './models/looks';
export { nameOfGenre, tipOfFacility } from './hud/names';
export { pickBuilding } from './tools/aiming';
export { GROUNDS } from './setting';
export { buildContextOf } from './tools/previews';
export { type Earthworks, NO_EARTHWORKS, VALLEY } from './valley/valley-plan';
export { ballastModel, deckModel, railingModel, trackModel } from './models/works';
export { busModel } from './models/valley';
export { carriageModel, engineModel } from './models/vehicles';
export { type Concert, concertOn, showConcert } from './photo/encore';
export { during } from './photo/moment';
export { artOf, entryOfCard } from './models/card-art';
export { CardArt } from './reports/kit';
export { JOB_LOOKS } from './models/crew';
