export let laid = 0;

export function Lay(name)
{
	++laid;
	return Engine.AddEntity(name);
}

export default function(name)
{
	Engine.AddEntty(name); // !error did you mean AddEntity?
}

export class Bird
{
	Init()
	{
		this.call = () => {}; // !error Nest.call is a function
	}
}

const secret = 1;
