/* exported Census */

/** A look over the whole map a few times a second, for what must know of things that are out of view. */
const Census = {
	"poll": new Poll(0.35, () =>
	{
		const survey = World.Survey(Match.viewer);
		const kinds = /** @type {Kind[]} */ ([]);
		/** @type {Map<number, Place & { kind: Kind }>} */
		const own = new Map();
		const subject = Match.Subject();
		for (let i = 0; i < survey.count; ++i)
		{
			const kind = kinds[survey.template[i]] ??= Kind.Of(survey.names[survey.template[i]]);
			if (subject > 0 && survey.owner[i] === subject && kind.isSelectable)
				own.set(survey.entity[i], { kind, "x": survey.x[i], "z": survey.z[i] });
		}
		return { survey, kinds, own };
	}),

	Get()
	{
		return this.poll.Get(String(Match.viewer));
	},

	/** @type {(actor: string) => number[]} The player's own. */
	Find: actor => [...Census.Get().own].filter(([, { kind }]) => kind.actor === actor).map(([id]) => id)
};
