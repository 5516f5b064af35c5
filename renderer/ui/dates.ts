import { dateLocale } from '#shared/text/translate';

export const formatDate = (ms: number): string =>
  new Date(ms).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' });
