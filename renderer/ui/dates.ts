import { localeOf } from '#shared/text/languages';
import { currentLanguage } from '#shared/text/translate';

export const formatDate = (ms: number): string =>
  new Date(ms).toLocaleString(localeOf(currentLanguage()).dates, { dateStyle: 'medium', timeStyle: 'short' });
