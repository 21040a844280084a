import bundle from "./lib/index.js";

export const run = async (...given) => (await bundle.library(import.meta.url)).run(...given);
export const check = async (...given) => (await bundle.library(import.meta.url)).check(...given);
export const begin = async (...given) => (await bundle.library(import.meta.url)).begin(...given);
export const undo = async (...given) => (await bundle.library(import.meta.url)).undo(...given);
export const log = async (...given) => (await bundle.library(import.meta.url)).log(...given);
export const checkpoint = async (...given) => (await bundle.library(import.meta.url)).checkpoint(...given);
export const restore = async (...given) => (await bundle.library(import.meta.url)).restore(...given);
