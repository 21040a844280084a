import type { Action } from "./action.js";
import { append } from "./append.js";
import { create } from "./create.js";
import { remove } from "./delete.js";
import { edit } from "./edit.js";
import { execute } from "./execute.js";
import { exists } from "./exists.js";
import { list } from "./list.js";
import { mkdir } from "./mkdir.js";
import { patch } from "./patch.js";
import { read } from "./read.js";
import { search } from "./search.js";
import { task } from "./task.js";
import { copy, move } from "./transfer.js";
import { verify } from "./verify.js";

export const ACTIONS: readonly Action[] = [
  create,
  edit,
  append,
  patch,
  remove,
  move,
  copy,
  mkdir,
  exists,
  list,
  read,
  search,
  execute,
  verify,
  task,
];

/** What a model or an MCP client can call. Whoever calls a tool needs no second model. */
export const TOOLS: readonly Action[] = ACTIONS.filter((action) => action !== task);
