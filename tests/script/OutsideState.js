/* exported play, describe */
// For TestScriptState.h: state in each kind of place outside components.

let turns = 0;
const scores = new Map([["line\r", { "total": 0 }]]);
const table = { "line\r": [1] };
const nextId = (() =>
{
	let id = 0;
	return () => ++id;
})();
let later;

function play()
{
	++turns;
	scores.get("line\r").total += 5;
	table["line\r"].push(turns);
	const id = nextId();
	later = () => 10 * id;
}

/** Takes an id, as the only way to see the counter. */
function describe()
{
	return [turns, scores.get("line\r").total, table["line\r"].join("+"), later?.(), nextId()].join(" ");
}
