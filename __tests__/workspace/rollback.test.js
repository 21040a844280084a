// Whatever the workspace held and whatever a command did to it, a failed plan leaves it as it was.
// Each state meets the damage that it has most to fear from. FULL_MATRIX=1 runs every pair, which takes minutes.
import { describeCases } from "../support/cases.js";
import { DAMAGES, matrix, STATES } from "../support/matrix.js";

describeCases({ rollback: matrix(STATES, DAMAGES, Object.keys(STATES).length) });
