/**
 * How threads share the kernels' work: a ring of tasks in the crowd's memory, which any thread may take from.
 *
 * A task is one kernel on one run of rows. The runs depend only on the head count, and a task writes only to its own
 * people, so the result is the same whoever does what. The crowd's own thread takes tasks too, and needs no helper.
 */

/** Each takes the first row of its run, and the row after its last. */
const TASK_KERNELS = [
  'sortIntoCells',
  'spreadDensity',
  'findContacts',
  'formIntents',
  'giveWay',
  'move',
  'packRows',
] as const;
type TaskKernel = (typeof TASK_KERNELS)[number];
export type TaskKernels = Record<TaskKernel, (from: number, to: number) => void>;

/** A multiple of 192, since some kernels take every second or third block of 32 rows. */
export const ROWS_IN_TASK = 1536;

/** More than one tick's tasks for the largest crowd. */
const RING_TASKS = 512;
/** A task is its kernel, its two rows, and how many tasks have to be done before it starts. */
const TASK_WORDS = 4;
/** The counters only ever rise, and may wrap round. Each has a cache line to itself. */
const [POSTED, TAKEN, DONE, CALLS, DISMISSED, FAILED, FIRST_TASK] = [0, 16, 32, 48, 64, 65, 80];
export const BOARD_WORDS = FIRST_TASK + RING_TASKS * TASK_WORDS;

/** A task ends sooner than a thread can fall asleep and be woken, so a thread looks this many times first. */
const SPINS = 20_000;

const placeOf = (task: number): number => FIRST_TASK + (task & (RING_TASKS - 1)) * TASK_WORDS;

/** One thread's view of the board. */
export class TaskBoard {
  private readonly kernels: TaskKernels[TaskKernel][];

  constructor(
    private readonly words: Int32Array,
    kernels: TaskKernels,
  ) {
    this.kernels = TASK_KERNELS.map((name) => kernels[name]);
  }

  /** Posts a kernel for each run of `count` rows. They start once all that was posted before is done. */
  share(kernel: TaskKernel, count: number): void {
    const after = this.words[POSTED];
    for (let row = 0; row < count; row += ROWS_IN_TASK) {
      this.post(kernel, row, Math.min(count, row + ROWS_IN_TASK), after);
    }
    if (count > ROWS_IN_TASK) this.call();
  }

  /** Posts a kernel that cannot be split. It may start at once. */
  offerWhole(kernel: TaskKernel, count: number): void {
    this.post(kernel, 0, count, Atomics.load(this.words, DONE));
  }

  /** Works until every task that has been posted is done. */
  finish(): void {
    while (this.doNextTask());
    this.waitUntilDone(this.words[POSTED]);
    if (this.words[FAILED]) throw new Error('A kernel failed on another thread');
  }

  /** All that a helper does. It returns when it has been dismissed. */
  help(): void {
    const { words } = this;
    for (;;) {
      const calls = Atomics.load(words, CALLS);
      while (this.doNextTask());
      if (Atomics.load(words, DISMISSED)) return;
      this.waitWhile(CALLS, calls);
    }
  }

  dismissHelpers(): void {
    Atomics.store(this.words, DISMISSED, 1);
    this.call();
  }

  private post(kernel: TaskKernel, from: number, to: number, after: number): void {
    const { words } = this;
    const place = placeOf(words[POSTED]);
    words[place] = TASK_KERNELS.indexOf(kernel);
    words[place + 1] = from;
    words[place + 2] = to;
    words[place + 3] = after;
    Atomics.add(words, POSTED, 1);
  }

  private call(): void {
    Atomics.add(this.words, CALLS, 1);
    Atomics.notify(this.words, CALLS);
  }

  /** False if there was none left. */
  private doNextTask(): boolean {
    const { words } = this;
    const task = Atomics.load(words, TAKEN);
    if (task === Atomics.load(words, POSTED)) return false;
    if (Atomics.compareExchange(words, TAKEN, task, task + 1) !== task) return true;

    const place = placeOf(task);
    this.waitUntilDone(words[place + 3]);
    try {
      this.kernels[words[place]](words[place + 1], words[place + 2]);
    } catch (error) {
      Atomics.store(words, FAILED, 1);
      throw error;
    } finally {
      Atomics.add(words, DONE, 1);
      Atomics.notify(words, DONE);
    }
    return true;
  }

  private waitUntilDone(tasks: number): void {
    for (let done = Atomics.load(this.words, DONE); ((done - tasks) | 0) < 0; done = Atomics.load(this.words, DONE)) {
      this.waitWhile(DONE, done);
    }
  }

  private waitWhile(counter: number, value: number): void {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(this.words, counter) !== value) return;
    Atomics.wait(this.words, counter, value);
  }
}
