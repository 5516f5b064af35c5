/** The pages of “How to play” for the town and the realm. */

import {
  Baby,
  CalendarDays,
  ChessKnight,
  Coins,
  Flag,
  Flame,
  MessageCircle,
  Paintbrush,
  Route,
  ScrollText,
} from 'lucide-react';
import { t } from '#shared/text/translate';
import type { GuideEntry } from '../feature';

const PAGES = {
  town: [
    { topic: 'year', Icon: CalendarDays },
    { topic: 'births', Icon: Baby },
    { topic: 'festival', Icon: Coins },
    { topic: 'people', Icon: MessageCircle },
    { topic: 'trouble', Icon: Flame },
  ],
  realm: [
    { topic: 'saga', Icon: ScrollText },
    { topic: 'ways', Icon: Route },
    { topic: 'outpost', Icon: Flag },
    { topic: 'supply', Icon: ChessKnight },
    { topic: 'work', Icon: Paintbrush },
  ],
} as const;

export const guideTo = (desk: keyof typeof PAGES): GuideEntry[] =>
  PAGES[desk].map(({ topic, Icon }) => ({
    Icon,
    title: t(`townGuide.${topic}.title`),
    text: t(`townGuide.${topic}.text`),
  }));
