/** The first tool of every workspace on the grounds is its Look tool, which is in hand when no other is. */

import { chooseTool, controls, isHolding } from '../../../input/workspace';

const lookToolId = (): string => controls().tools()[0].id;

export const isLooking = (): boolean => isHolding(lookToolId());

export const putToolDown = (): void => chooseTool(lookToolId());
