let $Made = 0;
class $
{
	// eslint-disable-next-line no-unused-private-class-members -- Its initialiser counts the instances.
	#id = ++$Made;

	Serialize() {}

	Deserialize()
	{
		++$Made;
	}
}
Engine.RegisterGlobal("$", $);

function $Step()
{
	this.$ = new $();
	return $Made;
}
