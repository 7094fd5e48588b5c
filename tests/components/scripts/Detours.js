/* exported Scenes */

/** Stands units of player 2 shoulder to shoulder, along a line through the points. */
function addLine(...points)
{
	points.slice(1).forEach(([x1, z1], leg) =>
	{
		const [x0, z0] = points[leg];
		const count = Math.ceil(Math.hypot(x1 - x0, z1 - z0) / 1.9);
		for (let i = 0; i < count; ++i)
			add("walker", x0 + (x1 - x0) * i / count, z0 + (z1 - z0) * i / count, 2);
	});
}

/** The points of an arc round a centre, from one angle to another. */
function listArc(x, z, radius, from, to)
{
	return Array.from({ "length": 13 }, (_, i) => from + (to - from) * i / 12)
		.map(angle => [x + radius * Math.sin(angle), z + radius * Math.cos(angle)]);
}

// Each stands between (128, 100) and (128, 160).
const Barriers = {
	"line": () => addLine([96, 128], [160, 128]),
	"long": () => addLine([20, 128], [236, 128]),
	"slanted": () => addLine([90, 108], [170, 150]),
	"curved": () => addLine(...listArc(128, 100, 30, -2, 2)),
	"pocket": () => addLine([112, 90], [112, 128], [144, 128], [144, 90]),
	"ranks": () => [124, 126, 128, 130].forEach(z => addLine([100, z], [156, z])),
	"staggered": () => [addLine([70, 116], [150, 116]), addLine([106, 140], [186, 140])],
	"besideWall": () => [wall(0, 126, 120, 130), addLine([121, 128], [190, 128])],
	"roundStart": () => addLine(...listArc(128, 100, 12, 0, 2 * Math.PI)),
	"roundGoal": () => addLine(...listArc(128, 160, 12, 0, 2 * Math.PI)),
	"acrossMap": () => addLine([5, 128], [253, 128])
};

/** Stops the request of each unit that has failed, as a game would, and notes how each has ended. */
function noteOutcomes(scene)
{
	scene.units.forEach((unit, i) =>
	{
		scene.notes[i] ||= outcome(unit);
		if (scene.notes[i])
			get(unit, IID_UnitMotion).StopMoving();
	});
}

const Scenes = {
	"toPoint": {
		start(barrier)
		{
			Barriers[barrier]();
			this.units = [add("walker", 128, 100)];
			get(this.units[0], IID_UnitMotion).MoveToPointRange(128, 160, 0, 0);
		},
		each()
		{
			noteOutcomes(this);
		}
	},

	"toMovingTarget": {
		start()
		{
			Barriers.line();
			const prey = add("walker", 128, 140, 2);
			get(prey, IID_UnitMotion).SetSpeedMultiplier(0.1);
			get(prey, IID_UnitMotion).MoveToPointRange(128, 240, 0, 0);
			this.units = [add("walker", 128, 100)];
			get(this.units[0], IID_UnitMotion).MoveToTargetRange(prey, 0, 2);
		},
		each()
		{
			noteOutcomes(this);
		}
	},

	"crowd": {
		start()
		{
			Barriers.line();
			this.units = block(30, 120, 90, 6);
			for (const unit of this.units)
				get(unit, IID_UnitMotion).MoveToPointRange(128, 170, 0, 0);
		},
		each()
		{
			noteOutcomes(this);
		},
		end()
		{
			return this.units.filter(unit => place(unit).y > 160).length;
		}
	}
};
