/** Binds the features' chapters into one book, and finds things in it. */

import { t } from '#shared/text/translate';
import { entryOfTool } from '../../input/workspace';
import { plain, wordsIn } from '../../ui/search';
import type { Entry, Workspace } from '../feature';
import { allWorkspaces, gather } from '../registry';

export interface WrittenChapter {
  title: string;
  entries: Entry[];
}

/** The tools whose entry is nowhere else. */
const toolsOf = (workspace: Workspace): WrittenChapter => ({
  title: t('handbook.chapter.tools', { workspace: workspace.name() }),
  entries: workspace
    .tools()
    .flatMap((tool) =>
      !entryOfTool(tool, workspace).startsWith(`${workspace.id}.`) || !tool.tip
        ? []
        : { id: entryOfTool(tool, workspace), title: tool.name(), icon: tool.icon, paragraphs: [tool.tip()] },
    ),
});

export const allChapters = (): WrittenChapter[] =>
  [
    ...gather(({ chapters }) => chapters).map(({ title, entries }) => ({ title: title(), entries: entries() })),
    ...allWorkspaces().map(toolsOf),
  ].filter(({ entries }) => entries.length > 0);

/** Those that it names, and those that name it. */
export const relatedTo = ({ id, seeAlso = [] }: Entry, all: readonly Entry[]): Entry[] =>
  all.filter((other) => seeAlso.includes(other.id) || other.seeAlso?.includes(id));

/** The entries that have every word of the search, with those first that have them in their title. */
export function searchFor(search: string, all: readonly Entry[]): Entry[] {
  const words = wordsIn(search);
  const isIn = (...texts: string[]): boolean => words.every((word) => plain(texts.join(' ')).includes(word));
  const rankOf = ({ title }: Entry): number => (plain(title).startsWith(words.join(' ')) ? 0 : isIn(title) ? 1 : 2);
  return all
    .filter(({ title, paragraphs, facts = [] }) => isIn(title, ...paragraphs, ...facts.flat()))
    .toSorted((a, b) => rankOf(a) - rankOf(b));
}
