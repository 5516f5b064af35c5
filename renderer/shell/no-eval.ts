import { config } from 'zod';

// Zod tries `eval` as it builds each schema, and the content policy forbids that. This must be imported first.
config({ jitless: true });
