/** How long a leader goes on with nobody following. */
const ABANDONED_MS = 1000;

/** An unseen entity that walks a formation's route at the pace of its slowest, so that one search serves all. */
class FormationLeader extends Component
{
	lastAnswer = 0;

	/** @type {(goal: Place, speed: number, passability: string) => void} */
	Lead(goal, speed, passability)
	{
		const motion = this.Sibling(IID_UnitMotion);
		motion.SetPassabilityClassName(passability);
		motion.SetSpeedMultiplier(speed / motion.GetWalkSpeed());
		motion.MoveToPointRange(goal.x, goal.z, 0, 1);
		this.lastAnswer = Now();
		System(IID_Timer).SetInterval(this.entity, IID_FormationLeader, "CheckFollowers", ABANDONED_MS, ABANDONED_MS);
	}

	/** @returns {boolean} Whether it still leads. Followers ask in each beat. */
	Answer()
	{
		this.lastAnswer = Now();
		return IsPresent(this.entity);
	}

	CheckFollowers()
	{
		if (Now() - this.lastAnswer >= ABANDONED_MS)
			Remove(this.entity);
	}

	/** @param {{ likelySuccess?: boolean, likelyFailure?: boolean }} message */
	OnMotionUpdate({ likelySuccess, likelyFailure })
	{
		if (likelySuccess || likelyFailure)
			Remove(this.entity);
	}
}
Engine.RegisterComponentType(IID_FormationLeader, "FormationLeader", FormationLeader);

/** @type {(units: number[], centre: Place, goal: Place) => number} It starts where a unit stands, since their middle may be in a wood. */
function LeadMarch(units, centre, goal)
{
	const first = Nearest(centre, units);
	const from = PlaceOf(first);
	const leader = Spawn("special/formation_leader", OwnerOf(first), from, Math.atan2(goal.x - from.x, goal.z - from.z));
	const slowest = Math.min(...units.map(unit => RulesOf(unit).UnitMotion.WalkSpeed));
	Query(leader, IID_FormationLeader).Lead(goal, slowest * Tuning.formation.pace, RulesOf(first).UnitMotion.PassabilityClass);
	return leader;
}
Engine.RegisterGlobal("LeadMarch", LeadMarch);
