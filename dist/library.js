import { library } from "./lib/index.js";

export const run = async (...given) => (await library(import.meta.url)).run(...given);
export const check = async (...given) => (await library(import.meta.url)).check(...given);
export const begin = async (...given) => (await library(import.meta.url)).begin(...given);
export const undo = async (...given) => (await library(import.meta.url)).undo(...given);
