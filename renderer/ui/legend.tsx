import { t } from '#shared/text/translate';

export interface LegendEntry {
  name: string;
  colour: string;
  /** Matches the hatching on the ground, so that the entry does not rest on colour alone. */
  hatch?: 'single' | 'crossed';
}

export function Legend({ title, entries }: { title?: string; entries: readonly LegendEntry[] }) {
  return (
    <ul className="legend" aria-label={t('ui.legend')}>
      {title && (
        <li>
          <strong>{title}</strong>
        </li>
      )}
      {entries.map(({ name, colour, hatch }) => (
        <li key={name}>
          <i data-hatch={hatch} style={{ backgroundColor: colour }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
