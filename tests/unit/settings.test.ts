import fc from 'fast-check';
import { expect, it } from 'vitest';
import { salvage } from '#main/storage/json-reading';
import { canBind, DEFAULT_KEYS, KEY_ACTIONS, keysSchema, rebound } from '#shared/player/keys';
import { DEFAULT_SETTINGS, settingsSchema } from '#shared/player/settings';

const read = (written) => salvage(JSON.stringify(written), settingsSchema).value;

it.each([
  [{ musicVolume: '35%' }, { musicVolume: 35 }],
  [{ musicVolume: ' 0' }, { musicVolume: 0 }],
  [
    { effectsVolume: 250, uiScale: 12 },
    { effectsVolume: 100, uiScale: 100 },
  ],
  [{ ambienceVolume: 'loud', noFlashing: 'on' }, { noFlashing: true }],
  [{ reducedMotion: 'off' }, { reducedMotion: false }],
  [{ keys: { pause: ' p' } }, { keys: { ...DEFAULT_KEYS, pause: 'KeyP', board: 'Space' } }],
  [{ keys: { ...DEFAULT_KEYS, panUp: 'q' } }, { keys: { ...DEFAULT_KEYS, panUp: 'KeyQ', turnLeft: 'KeyW' } }],
  [{ keys: { pause: 'Escape', nonsense: 'KeyK' }, hintsDone: 3 }, {}],
])('reads %j', (written, meant) => {
  expect(read(written)).toEqual({ ...DEFAULT_SETTINGS, ...meant });
});

const CODES = [...Object.values(DEFAULT_KEYS), 'KeyK', 'KeyP', 'Numpad4'];
const changes = fc.array(fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.constantFrom(...CODES)));

it('gives every action a key of its own, whatever the file says', () => {
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), changes.map(Object.fromEntries)), (written) => {
      const codes = Object.values(read({ keys: written }).keys);
      expect(new Set(codes.filter(canBind)).size).toBe(KEY_ACTIONS.length);
    }),
  );
});

it('reads back any keys that rebinding can make', () => {
  fc.assert(
    fc.property(changes, (made) => {
      const keys = made.reduce((before, [action, code]) => rebound(before, action, code), DEFAULT_KEYS);
      expect(keysSchema.parse(keys)).toEqual(keys);
    }),
  );
});

it('keeps a binding to the key that an action added since would have by default', () => {
  const { townHall: defaultKey, ...olderKeys } = DEFAULT_KEYS;
  expect(keysSchema.parse({ ...olderKeys, pause: defaultKey })).toEqual({
    ...DEFAULT_KEYS,
    pause: defaultKey,
    townHall: DEFAULT_KEYS.pause,
  });
});

it('keeps every binding in a file, whichever actions are newer than the file', () => {
  fc.assert(
    fc.property(changes, fc.subarray(KEY_ACTIONS), (made, known) => {
      const keys = made.reduce((before, [action, code]) => rebound(before, action, code), DEFAULT_KEYS);
      const written = Object.fromEntries(known.map((action) => [action, keys[action]]));
      expect(keysSchema.parse(written)).toMatchObject(written);
    }),
  );
});
