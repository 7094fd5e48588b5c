import { Even } from "maps/random/parity/even.js";

export const first = 1;

export function Odd(number)
{
	return number !== 0 && Even(number - 1);
}
