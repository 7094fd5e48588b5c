/** @type {(price: Price, factor: number) => Price} */
function ScalePrice(price, factor)
{
	return Object.fromEntries(Object.entries(price).map(([resource, amount]) => [resource, amount * factor]));
}

/** @type {(price: Price) => number} */
function SumPrice(price)
{
	return Object.values(price).reduce((sum, amount) => sum + amount, 0);
}

/** @type {(rules: any) => Price} What a unit or building costs, in whole numbers. The object is new, so state may hold it. */
function PriceOf(rules)
{
	return Object.fromEntries(Object.entries(rules.Cost?.Resources ?? {}).map(([resource, amount]) => [resource, Math.round(amount)]));
}

for (const [name, value] of Object.entries({ ScalePrice, SumPrice, PriceOf }))
	Engine.RegisterGlobal(name, value);
