let $;

function $Step()
{
	return [$?.entity, $ === this, ($ = this).entity];
}
