import { Roll } from "simulation/library/dice.js";

const first = Roll();

export const Label = () => `label ${first}`;
