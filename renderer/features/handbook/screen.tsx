import { BookOpen, ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { t } from '#shared/text/translate';
import { useDevice, useKey } from '../../input/prompts';
import { closeMenu } from '../../link/actions';
import { Button, Dialog, WithKeys } from '../../ui/controls';
import { useBookmark } from '../../ui/look-up';
import type { Entry } from '../feature';
import { allChapters, relatedTo, searchFor, type WrittenChapter } from './contents';

/** With no entry, back to the contents. */
const turnTo = (entry?: Entry): void => useBookmark.setState({ entry: entry?.id });

const bringIntoView = (button: HTMLElement | null): void => void button?.scrollIntoView({ block: 'nearest' });

function EntryList({ entries, open }: { entries: readonly Entry[]; open?: Entry }) {
  return (
    <ul>
      {entries.map((entry) => (
        <li key={entry.id}>
          <Button
            ref={entry === open ? bringIntoView : undefined}
            look="quiet"
            icon={entry.icon}
            aria-pressed={entry === open}
            onClick={() => turnTo(entry)}
          >
            {entry.title}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Only the chapter that is being read lists its entries. */
function Contents({ chapters, open }: { chapters: readonly WrittenChapter[]; open?: Entry }) {
  return chapters.map(({ title, entries }) => {
    const isOpen = entries.some((entry) => entry === open);
    return (
      <div key={title}>
        <Button
          look="quiet"
          className="chapter"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClick={() => turnTo(isOpen ? undefined : entries[0])}
        >
          {title}
        </Button>
        {isOpen && <EntryList entries={entries} open={open} />}
      </div>
    );
  });
}

function Page({ entry, related }: { entry: Entry; related: readonly Entry[] }) {
  const { id, title, icon: Icon, picture, paragraphs, facts = [] } = entry;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
    <article className="scrolling" tabIndex={0} aria-label={title} aria-live="polite">
      {picture && <aside key={id}>{picture}</aside>}
      <h2>
        <Icon aria-hidden />
        {title}
      </h2>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {facts.length > 0 && (
        <dl>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {related.length > 0 && (
        <nav aria-label={t('handbook.seeAlso')}>
          <small>{t('handbook.seeAlso')}</small>
          {/* Keyed by place, so that a link that has been followed keeps the focus. */}
          {related.map((other, place) => (
            <Button key={place} icon={other.icon} onClick={() => turnTo(other)}>
              {other.title}
            </Button>
          ))}
        </nav>
      )}
    </article>
  );
}

/** Where a newcomer would best begin. */
const FIRST_READS = ['number.joy', 'number.peak', 'number.deaths', 'facility.barrier', 'rehearsal'];

const FrontPage = ({ all }: { all: readonly Entry[] }) => (
  <Page
    entry={{ id: '', title: t('handbook.contents'), icon: BookOpen, paragraphs: [t('handbook.about')] }}
    related={all.filter(({ id }) => FIRST_READS.includes(id))}
  />
);

export function HandbookScreen() {
  const [search, setSearch] = useState('');
  const chapters = allChapters();
  const all = chapters.flatMap(({ entries }) => entries);
  const bookmark = useBookmark(({ entry }) => entry);
  const open = all.find(({ id }) => id === bookmark);
  const found = search.trim() ? searchFor(search, all) : null;

  function searchAgain(text: string): void {
    setSearch(text);
    const best = text.trim() && searchFor(text, all).at(0);
    if (best) turnTo(best);
  }

  return (
    <Dialog title={t('handbook.title')} className="handbook" onClose={closeMenu}>
      <div className="columns">
        <div className="contents">
          <input
            type="text"
            data-focus
            aria-label={t('handbook.search')}
            placeholder={t('handbook.search')}
            value={search}
            onChange={({ target }) => searchAgain(target.value)}
          />
          <nav className="scrolling" aria-label={t('handbook.contents')}>
            {found ? <EntryList entries={found} open={open} /> : <Contents chapters={chapters} open={open} />}
            {found?.length === 0 && <small>{t('handbook.nothingFound')}</small>}
          </nav>
        </div>
        {open ? <Page entry={open} related={relatedTo(open, all)} /> : <FrontPage all={all} />}
      </div>
      <div className="row">
        <small>
          <WithKeys text={t('handbook.howToLookUp', { device: useDevice(), key: useKey('handbook') })} />
        </small>
        <Button className="last" onClick={closeMenu}>
          {t('ui.close')}
        </Button>
      </div>
    </Dialog>
  );
}
