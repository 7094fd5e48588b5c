/* exported say */

function say(...values)
{
	print(values.map(uneval).join(" ") + "\n");
}
