/** The entry of each thread in the pool. */

import { serveAsHelper } from './thread-pool';

serveAsHelper();
