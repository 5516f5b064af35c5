import { message } from '#shared/text/message';
import { EDUCATION, levelOf, type Resident, stageAt } from '#shared/town/people';
import { favourOf } from '#shared/town/town';
import { civicStrength } from '../conditions';
import { staffOf, tell } from '../lookups';
import type { Town } from '../state';

export const PUPILS_PER_TEACHER = 14;

export function study(town: Town, student: Resident, years: number): void {
  const before = levelOf(student);
  student.schoolYears += years;
  if (levelOf(student) === before) return;
  town.thisYear.tally.levelsGained++;
  tell(town, student, message('story.finishedEducation', { level: EDUCATION[levelOf(student)].key }));
}

/** Hands out the schools' places for a year. The oldest get them first, since they have least time left. */
export function education(town: Town): void {
  const places = [...staffOf(town)]
    .filter(([{ kind }]) => kind === 'school')
    .flatMap(([school, teachers]) =>
      Array<number>(Math.floor(teachers.length * favourOf(school) * PUPILS_PER_TEACHER * civicStrength(town))).fill(
        school.id,
      ),
    );
  let taken = 0;
  const schoolAged = town.residents.filter(({ age, schoolId }) => schoolId !== 0 || stageAt(age) === 'student');
  for (const resident of schoolAged.toSorted((a, b) => b.age - a.age)) {
    const isStudent = stageAt(resident.age) === 'student';
    const hadPlace = resident.schoolId !== 0;
    resident.schoolId = isStudent ? (places.at(taken++) ?? 0) : 0;
    if (!isStudent) continue;
    town.thisYear.tally[resident.schoolId ? 'pupils' : 'unschooled']++;
    if (!resident.schoolId) continue;
    if (!hadPlace) tell(town, resident, message('story.startedSchool'));
    study(town, resident, 1);
  }
}
