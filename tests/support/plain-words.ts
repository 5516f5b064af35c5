/** In the pseudo-locale every letter from the catalogue is accented, so a plain word on screen has missed it. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH as english } from '#catalogues';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { LANGUAGES, ownNameOf } from '#shared/text/languages';
import { ROOT } from './cli';

/** People, artists and places are named from lists in the simulation, each a string of capitalised words. */
function properNames() {
  const folder = join(ROOT, 'main', 'simulation');
  const sources = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const lists = sources.join('\n').match(/(?<=')(?:[A-Z][a-z]+ ){3,}[A-Za-z]*(?=')/g);
  return lists.flatMap((list) => list.trim().split(' '));
}

const NAME = `(?:${properNames().join('|')})\\b`;
/** A scenario names its own artists. */
const ARTISTS = [...BUILT_IN_SCENARIOS.values()].flatMap(({ plan }) =>
  plan.days.flatMap(({ lineup }) => lineup.map(({ name }) => name.replace(/\W/g, '.'))),
);
const ALLOWED = new RegExp(
  [
    ...ARTISTS,
    // The names that a new thing is given, in whichever language it was made.
    'My (?:level|festival(?:, day \\d+)?)|Blueprint \\d',
    english['scenarioEditor.artistNames'].replaceAll(', ', '|'),
    ...LANGUAGES.map((language) => ownNameOf(language).replace(/[()]/g, '.')),
    // A start's code.
    '\\b[0-9A-Z]{4}(?:-[0-9A-Z]{1,4})+\\b',
    `\\b(?:The |the )?${NAME}`,
    // The gamepad's shoulder buttons, triggers and sticks.
    '\\b[LR][BTS]\\b',
  ].join('|'),
  'g',
);

/** A single letter is a key cap. */
export const plainAmong = (texts) => [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replace(ALLOWED, '')));

/** Runs in the page. It includes what only a tooltip or a screen reader would give. A toast keeps its first language. */
export function textsInPage() {
  const ATTRIBUTES = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  return [...document.body.querySelectorAll(':not(.toasts *)')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
    element.matches('input[type=text]') ? element.value : '',
  ]);
}
