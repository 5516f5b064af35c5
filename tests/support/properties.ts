import fc from 'fast-check';

// CI tries the same cases every time, so that a red run belongs to its commit. Anywhere else they are new each run.
if (process.env.CI) fc.configureGlobal({ seed: 1 });
