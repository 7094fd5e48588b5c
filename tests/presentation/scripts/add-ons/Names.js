/* exported Badge, describe, count */

// Tests replace NAME.
const Badge = "NAME";
let count = 0;

function describe()
{
	return `${Badge}${++count}`;
}
