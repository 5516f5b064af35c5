/** What the scene and the sound are made from, short of drawing or playing them. */

import { describe, expect, it } from 'vitest';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { createWorld } from '#main/simulation/game/world';
import { footageOf } from '#main/worker/footage';
import { playBack } from '#main/worker/playback';
import { Session } from '#main/worker/session';
import { timeOn } from '#shared/clock';
import { FOLLOWINGS } from '#shared/content/genres';
import { sumOf } from '#shared/maths';
import { PACKED_OUTFIT, PackedCrowd, Pose } from '#shared/protocol/packed-crowd';
import { anotherTune } from '../../build/sound/music/composer.js';
import { harmony, melody } from '../../build/sound/music/notation.js';
import { songOf } from '../../renderer/audio/songs';
import { Governor } from '../../renderer/engine/governor';
import { itemsOf } from '../../renderer/features/festival/scene/buildings';
import { musicFor } from '../../renderer/features/festival/sound/mix';
import { tileOf } from '../support/cells';
import { everyone, place, quietWorld, runUntil, script } from '../support/worlds';

describe('the automatic preset', () => {
  const after = (frameMs) =>
    frameMs.reduce((governor, ms) => (governor.noteFrame(ms), governor), new Governor('high')).preset;
  const frames = (count, ms) => Array(count).fill(ms);

  it('holds through stalls, and on a display that runs at 30 Hz', () => {
    expect(after([...frames(100, 16), 9000, ...frames(400, 16), 2000, 2000, ...frames(50, 16)])).toBe('high');
    expect(after(frames(1000, 33.4))).toBe('high');
  });

  it('steps down once for each slow spell, and never back up', () => {
    expect(after([...frames(60, 55), ...frames(2000, 16)])).toBe('medium');
    expect(after(frames(1000, 55))).toBe('low');
  });
});

it('sends each person’s kind, taste, group and heading, and has an audience dance in its genre’s way', () => {
  const world = script(createWorld(1), 'wait 1300');
  const crowd = new PackedCrowd(new CrowdPacker().pack(world).crowd);
  const { handle, fan, genre, group, headingX, headingZ } = world.crowd.people.columns;
  for (const person of everyone(world)) {
    const outfit = crowd.outfitOf(handle[person]);
    expect([outfit & 3, (outfit >> PACKED_OUTFIT.genreShift) & 7, outfit >> PACKED_OUTFIT.groupShift]).toEqual([
      fan[person],
      genre[person],
      group[person] % 8,
    ]);
    const { x, z } = crowd.headingOf(handle[person]);
    expect(Math.hypot(x - headingX[person], z - headingZ[person])).toBeLessThan(0.11);
  }
  const dances = { rock: Pose.dancing, metal: Pose.headbanging, techno: Pose.raving, reggae: Pose.swaying };
  for (const [played, dance] of Object.entries(dances)) {
    world.venues.billedStages[0].show.artist.genre = played;
    const packed = new PackedCrowd(new CrowdPacker().pack(world).crowd);
    const poses = everyone(world).map((person) => packed.poseOf(handle[person]));
    expect(
      Object.values(dances).filter((each) => poses.includes(each)),
      FOLLOWINGS[played].habit,
    ).toEqual([dance]);
  }
});

it('wears trails where people walk and drops litter where they stand, and clears the litter by opening time', () => {
  const world = createWorld(1);
  const { festival } = world;
  const litter = () => sumOf([...festival.litter], (pieces) => pieces);
  runUntil(world, timeOn(1, 15));
  expect(festival.trodden[tileOf(2, 26)], 'inside the gate').toBeGreaterThan(40);
  expect(festival.trodden[tileOf(49, 2)], 'the far corner').toBeLessThan(10);
  expect(festival.litter[tileOf(29, 26)], 'before the stage').toBeGreaterThan(festival.litter[tileOf(2, 26)]);
  const worn = festival.trodden[tileOf(2, 26)];

  script(world, 'set_spawn_enabled 0');
  runUntil(world, timeOn(1, 7));
  expect(litter()).toBeGreaterThan(500);
  runUntil(world, timeOn(2, 10));
  expect(litter()).toBe(0);
  expect(festival.trodden[tileOf(2, 26)]).toBeGreaterThan(worn / 2);
});

describe('a time-lapse', () => {
  const playUntil = (session, time) => {
    while (session.world.time < time) session.tick();
  };
  const footage = ({ mornings, record, world }) => footageOf(mornings, record, world.time);

  it('shows the very crowd that was there, with what the player built when they built it', () => {
    const session = new Session(createWorld(4));
    playUntil(session, 250);
    expect(session.command(place('water', 10, 26))).toBeNull();
    playUntil(session, 680);
    const then = new CrowdPacker().pack(session.world).crowd;
    playUntil(session, 700);
    const frames = [...playBack(footage(session))];
    expect(frames.map(({ hud }) => hud.time)).toEqual(Array.from({ length: 35 }, (_, frame) => 20 * frame));
    expect(frames.flatMap(({ map, hud }) => (map ? [hud.time] : []))).toEqual([0, 260]);
    expect(frames.at(-1).crowd).toEqual(then);
  });

  it('is of yesterday until an hour of today has been played, and of nothing before that', () => {
    const session = new Session(quietWorld());
    const span = () => footage(session) && [footage(session).times[0], footage(session).times.at(-1)];
    playUntil(session, timeOn(1, 10, 59));
    expect(span()).toBeNull();
    playUntil(session, timeOn(2, 10, 30));
    expect(span()).toEqual([timeOn(1, 10), timeOn(1, 1, 58)]);
    playUntil(session, timeOn(2, 11));
    expect(span()).toEqual([timeOn(2, 10), timeOn(2, 10, 58)]);
    expect([...playBack(footage(session))][0].hud.time).toBe(timeOn(2, 10));
  });
});

it('joins a row of gates into one structure, and gives five stalls in a row five models', () => {
  const row = (kind, zs) => zs.map((z) => ({ kind, x: 0, z, facing: 'west' }));
  const joins = itemsOf([...row('gate', [10, 12]), ...row('lanes', [14]), ...row('gate', [20])]).map(({ name }) =>
    name.split(',').slice(2).join(),
  );
  expect(joins).toEqual(['false,true', 'true,true', 'true,false', 'false,false']);
  expect(new Set(itemsOf(row('food', [10, 12, 14, 16, 18])).map(({ name }) => name)).size).toBe(5);
});

describe('the music', () => {
  it('has the nearest stage clear, the next bleeding in duller and quieter, and no third', () => {
    const { grounds } = quietWorld('set_max_attendees 300\nplace_building stage 42 6\nplace_building stage 42 46');
    const stages = grounds.buildings
      .filter(({ kind }) => kind === 'stage')
      .map(({ id }) => ({ id, state: 'performing', artist: { name: `Act ${id}`, genre: 'rock' } }));
    const ear = { centre: { x: 272, z: 256 }, right: { x: 1, z: 0 }, viewMetres: 40 };
    const [near, next, ...more] = musicFor({ stages, attendees: 500 }, grounds, ear);
    expect([near.id, more]).toEqual([expect.stringContaining(`Act ${stages[0].id}`), []]);
    expect(next.gain).toBeLessThan(near.gain / 2);
    expect(next.hertz).toBeLessThan(near.hertz / 5);
  });

  it('arranges 240 songs before one comes again, and changes tune and key from each to the next', () => {
    const songs = Array.from({ length: 240 }, (_, number) => songOf(number, 4));
    expect(new Set(songs.map((song) => JSON.stringify(song))).size).toBe(240);
    const chorusOf = ({ sections }) =>
      sections
        .filter(({ half }) => half === 'chorus')
        .flatMap(({ stems }) => stems)
        .find((stem) => stem.startsWith('tune'));
    songs.slice(1).forEach((song, before) => {
      expect(chorusOf(song)).not.toBe(chorusOf(songs[before]));
      expect(song.semitones).not.toBe(songs[before].semitones);
    });
  });

  it('makes up tunes whose strong notes are in the chord, and whose others are in the key', () => {
    const written = melody('c5 d5 e5 - g5 f5 e5 d5 | a4 - b4 c5 d5 - . .');
    const backing = harmony('C | Am | F | G').chords('c4', 'x');
    const [first, second] = [anotherTune(written, backing), anotherTune(written, backing)];
    expect(first).not.toEqual(second);
    for (const { beat, pitch } of [...first, ...second]) {
      const chord = backing.filter((note) => note.beat === beat - (beat % 4)).map((note) => note.pitch % 12);
      expect(beat % 2 === 0 ? chord : [0, 2, 4, 5, 7, 9, 11]).toContain(pitch % 12);
    }
  });
});
