/** The names of people and stages. They are worked out from ids, so looking at one cannot disturb a random stream. */

import { scramble } from '#shared/maths';
import { message, type Message } from '#shared/text/message';

const GIVEN_NAMES = (
  'Ada Amir Anouk Bea Bram Cleo Dev Edie Emeka Farah Finn Gus Hana Idris Ivy Jonas Kit Lena Luis Mei Milo Nadia ' +
  'Noor Omar Orla Pia Quinn Rosa Sami Sana Teo Uma Vik Wanda Xavi Yara Yusuf Zoe'
).split(' ');
const FAMILY_NAMES = (
  'Abara Bell Castillo Dunn Eze Fontaine Gill Haddad Ito Jansen Kowal Lund Moreno Nair Okafor Park Quill Rossi ' +
  'Sato Thorn Umar Varga Webb Yilmaz Zhou'
).split(' ');
/** Each is a message under `stageName.`, since a stage is named after a plant and plants have names in every language. */
const STAGE_NAMES = [
  'oak',
  'willow',
  'birch',
  'clover',
  'fern',
  'heather',
  'maple',
  'poppy',
  'rowan',
  'hazel',
  'juniper',
  'aspen',
  'laurel',
  'sorrel',
  'elder',
  'yew',
] as const;

export function whoIs(seed: number, identity: number): { name: string; age: number } {
  const bits = scramble(scramble(seed) + identity);
  const name = `${GIVEN_NAMES[bits % GIVEN_NAMES.length]} ${FAMILY_NAMES[(bits >>> 8) % FAMILY_NAMES.length]}`;
  // The product of two rolls makes a young crowd with a few old hands.
  return { name, age: 18 + Math.floor((((bits >>> 16) & 255) * (bits >>> 24)) / 1300) };
}

/** Stages are named in order of age. `elders` is how many are older than this one. */
export const stageName = (elders: number): Message =>
  elders < STAGE_NAMES.length
    ? message(`stageName.${STAGE_NAMES[elders]}`)
    : message('stageName.open', { number: elders - STAGE_NAMES.length + 1 });
