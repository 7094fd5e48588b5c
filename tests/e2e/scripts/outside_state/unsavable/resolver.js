let $;
new Promise(resolve =>
{
	$ = resolve;
}).then(() => say("fired"));

function $Step()
{
	return $();
}
