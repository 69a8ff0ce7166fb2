import { ladder, pops } from '../../src/engine/index.ts';
import { ladderDistance } from '../../test/support/breadth-first.js';

window.engine = { ladder, pops, ladderDistance };
