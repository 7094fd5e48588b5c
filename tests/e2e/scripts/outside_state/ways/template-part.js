function $Step()
{
	return (this.$ ??= this.template.Gait) === this.template.Gait;
}
