// The kinds of key that actions share. A check's message ends the sentence "The key x …".
import * as z from "zod/mini";

export const described = <T extends z.ZodMiniType>(schema: T, description: string): T =>
  schema.check(z.describe(description));

export const optional = <T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> =>
  described(z.optional(schema), description);

export const toggle = (description: string): z.ZodMiniOptional<z.ZodMiniBoolean> => optional(z.boolean(), description);

export const allowPlaceholders = toggle(
  'Write a comment such as "// ... existing code ...", which is otherwise refused.',
);

export const someText = z.string().check(z.minLength(1, "must not be empty"));

export const path = someText.check(
  z.refine((text) => !text.includes("\0"), "must not hold a NUL character"),
  z.refine((text) => !text.endsWith("\n"), "must not end in a line break, as a | block does"),
);

export const command = z.union([z.string(), z.array(z.string())], "must be text, or a list of arguments");
