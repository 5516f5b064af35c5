/** Names follow from ids alone, so showing one draws on no random stream. */

import { scramble } from '#shared/maths';

const GIVEN_NAMES = (
  'Ada Amir Anouk Bea Bram Cleo Dev Edie Emeka Farah Finn Gus Hana Idris Ivy Jonas Kit Lena Luis Mei Milo Nadia ' +
  'Noor Omar Orla Pia Quinn Rosa Sami Sana Teo Uma Vik Wanda Xavi Yara Yusuf Zoe'
).split(' ');
const FAMILY_NAMES = (
  'Abara Bell Castillo Dunn Eze Fontaine Gill Haddad Ito Jansen Kowal Lund Moreno Nair Okafor Park Quill Rossi ' +
  'Sato Thorn Umar Varga Webb Yilmaz Zhou'
).split(' ');
const STAGE_NAMES =
  'Oak Willow Birch Clover Fern Heather Maple Poppy Rowan Hazel Juniper Aspen Laurel Sorrel Elder Yew'.split(' ');

export function whoIs(seed: number, identity: number): { name: string; age: number } {
  const bits = scramble(scramble(seed) + identity);
  const name = `${GIVEN_NAMES[bits % GIVEN_NAMES.length]} ${FAMILY_NAMES[(bits >>> 8) % FAMILY_NAMES.length]}`;
  // The product of two rolls makes a young crowd with a few old hands.
  return { name, age: 18 + Math.floor((((bits >>> 16) & 255) * (bits >>> 24)) / 1300) };
}

/** `age` counts the stages that are older. */
export const stageName = (age: number): string =>
  age < STAGE_NAMES.length ? `${STAGE_NAMES[age]} Stage` : `Open stage ${age - STAGE_NAMES.length + 1}`;
