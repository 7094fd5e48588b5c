export * from "./spawn.js";
export { Bird as Fowl } from "./spawn.js";
