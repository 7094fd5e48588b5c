const $Odd = () => "odd",
	$Even = () => "even";
let $ = $Odd;

function $Step()
{
	return ($ = $ === $Odd ? $Even : $Odd)();
}
