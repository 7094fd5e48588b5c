let $;

function $Step()
{
	return ($ ??= Engine.GetTemplate("keeper").Keeper) === this.template;
}
