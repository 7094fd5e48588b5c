function $Step()
{
	return (this.$ ??= InitAttributes.settings) === InitAttributes.settings;
}
