// eslint-disable-next-line no-unused-vars -- It is here to be changed.
let count = 0;
const seen = new Set();
Engine.RegisterGlobal("Note", id =>
{
	++count;
	seen.add(id);
	global.last = ++total;
});
