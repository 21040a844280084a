// Whatever the workspace held and whatever a command did to it, a failed plan leaves it as it was.
// Each state meets the damage that it has most to fear from. FULL_MATRIX=1 runs every pair, which takes minutes.

import { DAMAGES, matrix, STATES } from "../support/matrix.js";
import { describeQuickCases } from "../support/quick-cases.js";

describeQuickCases({ rollback: matrix(STATES, DAMAGES, Object.keys(STATES).length) });
