/** The campaign: the town beside the grounds, and the realm of outposts around it. */

export { campaignFeature } from './feature';
export { useTown } from './store';
export { awaitFirstScene } from './realm/actions';
