import { Odd, first } from "maps/random/parity/odd.js";

// The other file of the cycle has run by now.
const ZERO = first - 1;

export function Even(number)
{
	return number === ZERO || Odd(number - 1);
}
