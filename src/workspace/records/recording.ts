// Puts paths back under a record of what that takes away.
import { toRunError } from "../../core/errors.js";
import type { Guard } from "../checkpoint/restore.js";
import { Discard, type Order } from "./discard.js";
import { type RecordPlace, withRecords } from "./open.js";

export interface Recorded {
  /** The id of the record, unless nothing was taken away. */
  readonly record?: string;
  /** The refs among that. */
  readonly refs?: readonly string[];
  /** In bytes. */
  readonly size?: number;
  /** Why there could be none. */
  readonly fault?: string;
}

/** Where no record can be written, `work` gets a guard that lets nothing go, unless that is known to be the plan's own. */
export async function recording<T extends object>(
  place: RecordPlace,
  order: Order & { readonly isPlansOwn?: boolean },
  work: (guard: Guard) => Promise<T>,
): Promise<T & Recorded> {
  let hasBegun = false;
  try {
    return await withRecords(place, async (records) => {
      const discard = new Discard(records, place, order);
      await discard.begin();
      hasBegun = true;
      return {
        ...(await work(discard.guard)),
        record: (await discard.end())?.id,
        refs: discard.refs,
        size: discard.size,
      };
    });
  } catch (error) {
    if (hasBegun) throw error;
    return { ...(await work(() => !!order.isPlansOwn)), fault: toRunError(error).message };
  }
}

/** For a warning. */
export const howToRestore = (id: string): string => `To get it back, run "agent-run restore ${id}".`;
