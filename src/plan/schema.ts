import * as z from "zod/mini";
import type { Action } from "../steps/action.js";
import { ACTIONS } from "../steps/index.js";
import { described } from "../steps/keys.js";
import { PLAN_KEYS } from "./formats/native.js";
import { MAX_STEPS } from "./limits.js";
import { stepSchema } from "./step.js";

/** The JSON Schema of native plans, in the spelling that the docs use. */
export function planSchema(): object {
  const options = ACTIONS.map((action) => described(stepSchema(action, z.literal(action.name)), action.description));
  const steps = z.array(z.union(options)).check(z.minLength(1), z.maxLength(MAX_STEPS));
  const plan = z.union([z.strictObject({ ...PLAN_KEYS, steps }), steps]).check(z.meta({ title: "agent-run plan" }));
  const metadata = z.globalRegistry.add(steps, { id: "steps" });
  return z.toJSONSchema(plan, { target: "draft-7", metadata });
}

/** An action's keys, as a tool's input. */
export function toolSchema({ schema }: Pick<Action, "schema">): { type: "object" } {
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: "draft-7" });
  return { ...rest, type: "object" };
}
