// What the search for a plan has to go by, and what it gives.
import type { Settings } from "../../core/options.js";
import type { Plan } from "../../plan/plan.js";
import type { Checkout } from "../checkout.js";
import type { Marker } from "../reply/marker.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";
import type { Request } from "./request.js";

export interface Search {
  readonly session: Session;
  readonly request: Request;
  readonly checkout: Checkout;
  readonly target: Target;
  /** Of the earlier runs in this thread, oldest first. */
  markers(): Promise<Marker[]>;
}

export interface Found {
  readonly plan: Plan;
  /** For this run's marker. */
  readonly facts: Pick<Marker, "source" | "hash" | "undoes">;
  /** In place of the inputs. */
  readonly settings?: Partial<Settings>;
}
