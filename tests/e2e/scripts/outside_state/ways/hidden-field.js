function $Step()
{
	"$" in this || Object.defineProperty(this, "$", { "value": 0, "writable": true });
	return ++this.$;
}
