/* exported Scenes */

function move(units, x, z)
{
	for (const unit of units)
		get(unit, IID_UnitMotion).MoveToPointRange(x, z, 0, 0);
}

/** Three units of 1.6 m fit through the gap side by side, and no more. */
function sendThroughGap(scene)
{
	scene.walls = [wall(0, 126, 125.6, 130), wall(130.4, 126, 256, 130)];
	scene.units = block(300, 90, 60, 30);
	move(scene.units, 128, 200);
}

function sendHeadOn(scene)
{
	scene.west = block(100, 40, 118, 10);
	scene.east = block(100, 196, 118, 10, 2);
	for (const unit of scene.west)
		move([unit], place(unit).x + 170, place(unit).y);
	for (const unit of scene.east)
		move([unit], place(unit).x - 170, place(unit).y);
}

function checkOutsideWalls({ units, walls })
{
	for (const { x, y } of units.map(place))
		if (walls.some(each => system(IID_ObstructionManager).DistanceToPoint(each, x, y) === 0))
			throw new Error(`a unit is inside a wall at ${x}, ${y}`);
}

/** The smallest distance between the centres of two of the units. */
function smallestGap(units)
{
	const places = units.map(place);
	return Math.min(...places.map((a, i) => Math.min(...places.slice(0, i).map(b => Math.hypot(a.x - b.x, a.y - b.y)))));
}

const Scenes = {
	"straight": {
		start()
		{
			this.unit = add("walker", 20, 20);
			move([this.unit], 20, 60.25);
		},
		end()
		{
			return [place(this.unit), outcome(this.unit)];
		}
	},

	"aboutTurn": {
		start()
		{
			this.unit = add("walker", 20, 60);
			move([this.unit], 20, 20);
		},
		end()
		{
			return [Math.abs(get(this.unit, IID_Position).GetRotation().y), place(this.unit).y];
		}
	},

	"approach": {
		start(reach)
		{
			this.house = add("house", 100, 100, 1, 0.6);
			this.unit = add("walker", 60, 83);
			get(this.unit, IID_UnitMotion).MoveToTargetRange(this.house, 0, reach);
		},
		end()
		{
			return [outcome(this.unit), system(IID_ObstructionManager).DistanceToTarget(this.unit, this.house)];
		}
	},

	"backOff": {
		start()
		{
			this.house = add("house", 100, 100);
			this.unit = add("walker", 100, 106);
			get(this.unit, IID_UnitMotion).MoveToTargetRange(this.house, 20, -1);
		},
		end()
		{
			return [outcome(this.unit), system(IID_ObstructionManager).DistanceToTarget(this.unit, this.house)];
		}
	},

	"chase": {
		start(preyDiesAt)
		{
			wall(60, 40, 64, 200);
			this.preyDiesAt = preyDiesAt;
			this.prey = add("walker", 80, 100, 2);
			this.unit = add("walker", 40, 100);
			get(this.prey, IID_UnitMotion).SetSpeedMultiplier(0.4);
			move([this.prey], 240, 100);
			get(this.unit, IID_UnitMotion).MoveToTargetRange(this.prey, 0, 2);
		},
		each(tick)
		{
			if (tick === this.preyDiesAt)
				Engine.DestroyEntity(this.prey);
		},
		end(preyDiesAt)
		{
			return preyDiesAt ? outcome(this.unit) : [outcome(this.unit), outcome(this.prey)];
		}
	},

	"newWall": {
		start()
		{
			this.units = [add("walker", 20, 100)];
			this.walls = [];
			move(this.units, 200, 100);
		},
		each(tick)
		{
			if (tick === 10)
				this.walls.push(wall(120, 30, 124, 170));
			if (tick === 25)
				this.turned = Math.abs(place(this.units[0]).y - 100) > 5;
			checkOutsideWalls(this);
		},
		end()
		{
			return [this.turned, outcome(this.units[0])];
		}
	},

	"gate": {
		start()
		{
			wall(0, 126, 122, 130);
			wall(134, 126, 256, 130);
			get(wall(122, 126, 134, 130), IID_Obstruction).SetOpenFor([1]);
			this.units = [add("walker", 100, 100, 1), add("walker", 150, 100, 2)];
			move(this.units, 128, 160);
		},
		end()
		{
			return this.units.map(unit => [outcome(unit), place(unit).y > 130]);
		}
	},

	"shore": {
		start()
		{
			this.units = [add("walker", 10, 44), add("boat", 36, 12)];
			move([this.units[0]], 56, 44);
			move([this.units[1]], 10, 50);
		},
		end()
		{
			return this.units.map(unit => [outcome(unit), place(unit).x]);
		}
	},

	"formation": {
		start()
		{
			const leader = add("walker", 40, 40);
			this.units = block(6, 20, 20, 3);
			move([leader], 140, 40);
			this.units.forEach((unit, i) => get(unit, IID_UnitMotion).MoveToFormationOffset(leader, 3 * i - 7.5, -4));
		},
		end()
		{
			return [this.units.every(unit => outcome(unit) === "success"),
				this.units.map(unit => [Math.round(place(unit).x), Math.round(place(unit).y - 0.5)])];
		}
	},

	"narrowGap": {
		start()
		{
			sendThroughGap(this);
		},
		each()
		{
			checkOutsideWalls(this);
		},
		end()
		{
			const hasArrived = unit => outcome(unit) && Math.hypot(place(unit).x - 128, place(unit).y - 200) < 30;
			return [this.units.filter(hasArrived).length, smallestGap(this.units) > 1];
		}
	},

	"headOn": {
		start()
		{
			sendHeadOn(this);
		},
		end()
		{
			return [this.west.filter(unit => outcome(unit) && place(unit).x > 200).length,
				this.east.filter(unit => outcome(unit) && place(unit).x < 54).length];
		}
	},

	"pluggedGap": {
		start()
		{
			wall(0, 120, 125.6, 136);
			wall(130.4, 120, 256, 136);
			block(14, 127, 122, 2);
			this.unit = add("walker", 128, 100);
			move([this.unit], 128, 170);
		},
		end()
		{
			return outcome(this.unit);
		}
	},

	"busy": {
		start()
		{
			sendThroughGap(this);
			sendHeadOn(this);
			const ranges = system(IID_RangeManager);
			for (const unit of this.units)
				ranges.EnableActiveQuery(ranges.CreateActiveQuery(unit, 0, 25, [2], 0, 1, false));
		}
	},

	"unreachable": {
		start()
		{
			wall(100, 100, 140, 104);
			wall(100, 136, 140, 140);
			wall(100, 100, 104, 140);
			wall(136, 100, 140, 140);
			this.units = [add("walker", 50, 50), add("walker", 50, 120)];
			move([this.units[0]], -5000, 50.5);
			move([this.units[1]], 110.5, 120.5);
		},
		end()
		{
			return this.units.map(unit => [outcome(unit), place(unit).x]);
		}
	},

	"blockedStart": {
		start()
		{
			add("house", 100, 100);
			this.units = [add("walker", 100, 101), add("walker", -30, 60)];
			move([this.units[0]], 100, 60);
			move([this.units[1]], 60, 60);
		},
		end()
		{
			return this.units.map(outcome);
		}
	},

	"outOfWorld": {
		end()
		{
			return get(Engine.AddEntity("walker"), IID_UnitMotion).MoveToPointRange(9, 9, 0, 0);
		}
	},

	"heap": {
		start()
		{
			this.units = Array.from({ "length": 200 }, () => add("walker", 128, 128));
		},
		end()
		{
			return smallestGap(this.units);
		}
	}
};
