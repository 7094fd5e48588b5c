const SHARE = 2;
let taken = 0;

export const Take = () => taken += SHARE;

export class Rake
{
	size = 0;

	Grow()
	{
		return ++this.size;
	}
}
