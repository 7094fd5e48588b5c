// Each fault is reached often enough to be compiled by every tier.
class Main
{
	OnUpdate()
	{
		const faults = [
			thing => thing.inner.value,
			thing => thing.inner(),
			thing => new thing.inner(),
			thing => [...thing.inner],
			thing => (({ value }) => value)(thing.inner),
			thing => 1 instanceof thing.inner,
			thing => (thing.inner[0] = 1)
		];
		for (const reach of faults)
		{
			const texts = new Set();
			const inner = Object.assign(function() {}, { [Symbol.iterator]: () => [].values() });
			for (let i = 0; i < 30000; ++i)
				try
				{
					reach(i % 50 ? { inner } : {});
				}
				catch ({ message })
				{
					texts.add(message);
				}
			say([...texts]);
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
