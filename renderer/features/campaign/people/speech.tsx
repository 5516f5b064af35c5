import { t } from '#shared/text/translate';
import { nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { summaryOf } from '../describe';
import { characterOf, FaceButton } from './character';

/** Something that a resident says, in a bubble beside their face. With no `speaker` there is only the bubble. */
export function Speech({ town, speaker, words }: { town: TownRecords; speaker: Resident | undefined; words: string }) {
  return (
    <div className="speech">
      {speaker && <FaceButton town={town} resident={speaker} />}
      <blockquote>
        {speaker && (
          <small>
            <strong>{nameOf(speaker)}</strong>{' '}
            {t('character.speaker', { summary: summaryOf(town, speaker), character: characterOf(speaker) })}
          </small>
        )}
        {words}
      </blockquote>
    </div>
  );
}
