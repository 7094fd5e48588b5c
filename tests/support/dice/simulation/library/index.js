export * from "./purse.js";
export * as dice from "./dice.js";
export { default as MakeCounter, Roll as Throw } from "./dice.js";
