import { column } from '#main/simulation/crowd/columns';

export const HARM_COLUMNS = {
  /** How long the mildest crush would take to kill them. */
  staminaSeconds: column(Float32Array, { initial: 30, range: [1, 1000] }),
  /** How much of that they have used up. It comes back once they are out of danger. */
  crushedSeconds: column(Float32Array),
  /** From 0 to 1. On reaching 1 they are `injured`, and stay so until it is back at 0. */
  hurt: column(Float32Array, { range: [0, 1] }),
  injured: column(Uint8Array, { range: [0, 1] }),
  /** How long they have stood in a press, which counts for more in the heat. It ends in a faint. */
  swelterSeconds: column(Uint16Array),
  /** For someone who is down, how much longer they need room in order to get up. */
  risingSeconds: column(Float32Array),
};
