import { t } from '#shared/text/translate';
import { changeSettings } from '../../link/actions';
import { useStore } from '../../link/store';
import { Check } from '../../ui/controls';

/** It is on while any of these lessons is still to come, and turning it on brings them all back. */
export function TeachMe({ lessonIds }: { lessonIds: readonly string[] }) {
  const { showHints, hintsDone } = useStore(({ settings }) => settings);
  const bringBack = (): void =>
    changeSettings({ showHints: true, hintsDone: hintsDone.filter((id) => !lessonIds.includes(id)) });
  return (
    <Check
      label={t('newGame.teach')}
      isOn={showHints && lessonIds.some((id) => !hintsDone.includes(id))}
      onChange={(isWanted) => (isWanted ? bringBack() : changeSettings({ showHints: false }))}
    />
  );
}
