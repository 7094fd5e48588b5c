let $,
	$Total = 0;

function $Step()
{
	$ ??= (n => ({
		up()
		{
			$Total += ++n;
		},
		get "n"()
		{
			return n + $Total;
		}
	}))(0);
	$.up();
	return $.n;
}
