import { Dices } from 'lucide-react';
import { GENRES } from '#shared/content/genres';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { DEMANDS, MOST_STARS, TEMPERS } from '#shared/festival/records';
import { type PlannedArtist, type PlannedDay, SCENARIO_LIMITS, SHOWTIME_READINGS } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { Check, IconButton } from '../../../ui/controls';
import { nameOfGenre } from '../../festival';
import { freshName, newArtist } from '../changes/defaults';
import { withArtist, withoutArtist } from '../changes/programme';
import { useDesk } from '../store';
import { Amount, Choice, Fold, Line, Part, seek } from './fields';

export interface DayProps {
  day: PlannedDay;
  path: string;
  change: (part: Partial<PlannedDay>) => void;
}

function ArtistFields({ day: { lineup }, path, change, index }: DayProps & { index: number }) {
  const { name, genre, stars, fans, temper, showtime, contracted, demand, rival } = lineup[index];
  const set = (part: Partial<PlannedArtist>): void => change({ lineup: withArtist(lineup, index, part) });
  const others = lineup.toSpliced(index, 1).map((other) => other.name);
  return (
    <>
      <Line
        label={t('scenarioEditor.artist.name')}
        path={`${path}.name`}
        value={name}
        most={SCENARIO_LIMITS.name}
        onChange={(text) => set({ name: text })}
      >
        <IconButton
          icon={Dices}
          label={t('scenarioEditor.artist.rename')}
          onClick={() => set({ name: freshName(lineup, name) })}
        />
      </Line>
      <Choice
        label={t('scenarioEditor.artist.showtime')}
        path={`${path}.showtime`}
        value={showtime}
        among={[undefined, ...SHOWTIME_READINGS]}
        nameOf={(time) => time ?? t('scenarioEditor.artist.onOffer')}
        onChange={(time) => set({ showtime: time, contracted: contracted && time !== undefined })}
      />
      {showtime && (
        <Check
          label={t('scenarioEditor.artist.contracted')}
          isOn={contracted}
          onChange={(isOn) => set({ contracted: isOn })}
        />
      )}
      <Choice
        label={t('scenarioEditor.artist.genre')}
        value={genre}
        among={GENRES}
        nameOf={(each) => t(nameOfGenre(each))}
        onChange={(each) => set({ genre: each })}
      />
      <Amount
        label={t('scenarioEditor.artist.fans')}
        value={fans}
        least={1}
        most={MAX_ATTENDEES}
        onChange={(count) => set({ fans: count })}
      />
      <small>{t('scenarioEditor.artist.fansNote')}</small>
      <Amount
        label={t('scenarioEditor.artist.stars')}
        value={stars}
        least={1}
        most={MOST_STARS}
        onChange={(count) => set({ stars: count })}
      />
      <Choice
        label={t('scenarioEditor.artist.temper')}
        value={temper}
        among={TEMPERS}
        nameOf={(each) => t(`temper.${each}`)}
        onChange={(each) => set({ temper: each })}
      />
      <Choice
        label={t('scenarioEditor.artist.demand')}
        value={demand}
        among={[undefined, ...DEMANDS]}
        nameOf={(each) => t('scenarioEditor.artist.demandName', { demand: each ?? 'none' })}
        onChange={(each) => set({ demand: each, rival: each === 'noRival' ? others.at(0) : undefined })}
      />
      {demand === 'noRival' && (
        <Choice
          label={t('scenarioEditor.artist.rival')}
          path={`${path}.rival`}
          value={rival ?? ''}
          among={others}
          nameOf={String}
          onChange={(other) => set({ rival: other })}
        />
      )}
    </>
  );
}

export function Lineup({ day, path: dayPath, change }: DayProps) {
  const [{ lineup }, path] = [day, `${dayPath}.lineup`];
  function add(): void {
    change({ lineup: [...lineup, newArtist(day)] });
    useDesk.setState({ unfolded: lineup.length });
    seek(`${path}.${lineup.length}`);
  }
  return (
    <Part
      title={t('scenarioEditor.artist.title')}
      path={path}
      addLabel={t('scenarioEditor.artist.add')}
      onAdd={lineup.length < SCENARIO_LIMITS.artists ? add : null}
    >
      {lineup.map(({ name, showtime, fans, genre }, index) => (
        <Fold
          key={index}
          index={index}
          path={`${path}.${index}`}
          summary={
            <span>
              {name}
              <small>
                {t('scenarioEditor.artist.summary', {
                  when: showtime ?? t('scenarioEditor.artist.onOffer'),
                  genre: nameOfGenre(genre),
                  fans,
                })}
              </small>
            </span>
          }
          removeLabel={t('scenarioEditor.artist.remove', { name })}
          onRemove={() => (change({ lineup: withoutArtist(lineup, index) }), seek(path))}
        >
          <ArtistFields day={day} path={`${path}.${index}`} change={change} index={index} />
        </Fold>
      ))}
    </Part>
  );
}
