// Vitest kills its workers, so they never get to write their coverage at exit.
import { takeCoverage } from "node:v8";
import { afterAll } from "vitest";

afterAll(() => takeCoverage());
