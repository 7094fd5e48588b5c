#include "modules/mass/battle/Kernels.h"

#include "modules/mass/battle/MassBattle.h"

namespace maniple
{

namespace
{

constexpr std::int32_t FinePerCoarse = 1 << MassIndex::CoarseBits;
constexpr std::int32_t TicksAhead = MassThinkTicks;

/// The settings of one kind, in the units that are counted in.
struct Drill
{
	std::int32_t speed = 0;
	std::int32_t shuffle = 0; ///< The speed at which it gives way, which does not carry it into the next neighbour.
	std::int32_t spacing = 0; ///< Coarse, as are the next two.
	std::int32_t sight = 0;
	std::int32_t range = 0;
	std::int32_t jam = 1; ///< The press at which it stops.
	std::int32_t damage = 0;
	std::uint8_t wait = 0;
};

std::vector<Drill> ReadDrills(
	const Columns<MassMotion>& motions, const Columns<MassAttack>& attacks, double tickSeconds)
{
	constexpr double CoarseMetre = double{MassMetre} / FinePerCoarse;
	const auto whole = [](double value, double maximum = INT16_MAX) {
		return static_cast<std::int32_t>(std::lround(std::min(value, maximum)));
	};
	std::vector<Drill> drills(motions.CountKinds());
	for (std::size_t kind = 0; kind < drills.size(); ++kind)
	{
		Drill& drill = drills[kind];
		drill.speed = whole(motions.Setting("Speed", kind) * MassMetre * tickSeconds, 16000);
		drill.spacing = whole(motions.Setting("Spacing", kind) * CoarseMetre);
		drill.shuffle = std::min(drill.speed, drill.spacing * FinePerCoarse / 5 / TicksAhead);
		drill.jam = (drill.spacing * drill.spacing >> kernels::WeightBits) * 2 / 3 + 1;
		drill.range = whole(attacks.Setting("Range", kind) * CoarseMetre);
		drill.sight = std::max(drill.range, whole(attacks.Setting("Sight", kind) * CoarseMetre));
		drill.damage = whole(attacks.Setting("Damage", kind));
		drill.wait = static_cast<std::uint8_t>(
			std::max(whole(attacks.Setting("Interval", kind) / (tickSeconds * TicksAhead), 256), 1) - 1);
	}
	return drills;
}

struct Heading
{
	std::int32_t x = 0;
	std::int32_t z = 0;

	/// Within 3%, with no square root.
	std::int32_t Length() const
	{
		const std::int32_t more = std::max(std::abs(x), std::abs(z));
		return std::max(more, more - more / 8 + std::min(std::abs(x), std::abs(z)) / 2);
	}

	Heading Scaled(std::int32_t length) const
	{
		constexpr std::int64_t One = std::int64_t{1} << 32;
		const std::int64_t factor = length * One / std::max(Length(), 1);
		return {static_cast<std::int32_t>(x * factor / One), static_cast<std::int32_t>(z * factor / One)};
	}
};

/// One page of soldiers at its decision. Any of its components but the position may be missing.
class Squad
{
public:
	Squad(const MassPosition& standing, const std::uint16_t* rowKinds, std::span<const Drill> all) :
		position(standing), kinds(rowKinds), drills(all)
	{
	}

	void Look(const MassIndex& index, const MassOwner& owner, const MassAttack* attack, const RowMask& rows,
		std::uint32_t tick)
	{
		std::array<kernels::Lookout, PageRows> lookouts;
		std::size_t count = 0;
		rows.ForEach([&](std::uint32_t row) {
			const Drill& drill = drills[kinds[row]];
			const bool seeks = attack && attack->header.present.Has(row) && attack->stance[row] < MassAttack::Ignore;
			const auto lot = static_cast<std::int32_t>(
				(position.header.firstEntity + row) * (0x9E37'79B1U + 0x3C6E'F372U * tick) >> 30);
			places[row] = static_cast<std::uint16_t>(count + 1);
			lookouts[count++] = {MassIndex::ToCoarse(position.x[row]), MassIndex::ToCoarse(position.z[row]),
				owner.player[row] > MassPlayers ? 0U : owner.player[row], drill.spacing,
				!seeks                                          ? 0
					: attack->stance[row] == MassAttack::Engage ? drill.sight
																: drill.range,
				(lot & 2) * 65536 - 65536 + (lot & 1) * 2 - 1};
		});
		kernels::LookAround(index, std::span(lookouts).first(count), std::span(seen).subspan(1));
	}

	/// Returns whether it changed anything, as does the next.
	bool Strike(MassAttack& attack, std::vector<MassBattle::Blow>& blows) const
	{
		std::array<MassBattle::Blow, PageRows> dealt;
		std::size_t count = 0;
		std::uint32_t changes = 0;
		attack.header.present.ForEach([&](std::uint32_t row) {
			const Drill& drill = drills[kinds[row]];
			const EntityId enemy = seen[places[row]].enemy;
			const std::uint8_t wait = attack.wait[row];
			const bool strikes = (wait == 0) & IsInRange(row);
			dealt[count] = {enemy, drill.damage};
			count += strikes;
			attack.wait[row] = static_cast<std::uint8_t>(wait - (wait > 0) + strikes * drill.wait);
			changes |= (std::exchange(attack.target[row], enemy) ^ enemy) | (wait ^ attack.wait[row]);
		});
		blows.assign(dealt.begin(), dealt.begin() + static_cast<std::ptrdiff_t>(count));
		return changes != 0;
	}

	bool Steer(MassMotion& motion, const MassAttack* attack) const
	{
		std::int32_t changes = 0;
		(motion.header.present & position.header.present).ForEach([&](std::uint32_t row) {
			const Drill& drill = drills[kinds[row]];
			const kernels::Surroundings& around = seen[places[row]];
			const auto along = [](std::int32_t from, std::int32_t to) {
				return std::clamp(to, 0, MassEdge) - std::clamp(from, 0, MassEdge);
			};
			Heading way{along(position.x[row], motion.goalX[row]), along(position.z[row], motion.goalZ[row])};
			if (around.enemy != InvalidEntity && attack && attack->stance[row] == MassAttack::Engage)
			{
				const std::int32_t scale = FinePerCoarse * !IsInRange(row);
				way = {around.enemyX * scale, around.enemyZ * scale};
			}
			// The closer its neighbours, the less it presses on, so a crowd cannot be squeezed without end.
			const Heading crowd{around.crowdX, around.crowdZ};
			const std::int32_t pace = drill.speed * std::max(drill.jam - around.press, 0) / drill.jam;
			const Heading onward = way.Scaled(std::min(pace, way.Length() / TicksAhead));
			const Heading back = crowd.Scaled(drill.shuffle);
			const auto vx = static_cast<std::int16_t>(onward.x - back.x);
			const auto vz = static_cast<std::int16_t>(onward.z - back.z);
			changes |= (std::exchange(motion.vx[row], vx) ^ vx) | (std::exchange(motion.vz[row], vz) ^ vz);
		});
		return changes != 0;
	}

private:
	bool IsInRange(std::uint32_t row) const
	{
		const kernels::Surroundings& around = seen[places[row]];
		const std::int32_t range = drills[kinds[row]].range;
		return (around.enemy != InvalidEntity) &
			(around.enemyX * around.enemyX + around.enemyZ * around.enemyZ <= range * range);
	}

	const MassPosition& position;
	const std::uint16_t* kinds;
	std::span<const Drill> drills;
	Column<std::uint16_t> places{}; ///< In `seen`, whose first is that of a soldier who did not look.
	std::array<kernels::Surroundings, PageRows + 1> seen;
};

} // namespace

void DecideMass(MassBattle& battle, Columns<const MassPosition> positions, Columns<const MassOwner> owners,
	Columns<MassMotion> motions, Columns<MassAttack> attacks, const Clock& clock, Workers workers)
{
	const std::vector<Drill> drills = ReadDrills(motions, attacks, clock.tickLength.ToDouble());
	battle.blows->resize(positions.GetPageLimit() / MassThinkTicks);
	workers.ForEach(battle.blows->size(), 4, [&](std::size_t turn) {
		const std::size_t page = turn * MassThinkTicks + clock.tick % MassThinkTicks;
		(*battle.blows)[turn].clear();
		const MassPosition* position = positions.Read(page);
		const MassMotion* motion = motions.Read(page);
		const MassAttack* attack = attacks.Read(page);
		if (!position || (!motion && !attack))
			return;
		Squad squad(*position, positions.KindsOf(page), drills);
		if (const MassOwner* owner = owners.Read(page))
			squad.Look(*battle.index, *owner, attack,
				position->header.present & owner->header.present &
					((motion ? motion->header.present : RowMask()) | (attack ? attack->header.present : RowMask())),
				clock.tick);
		if (attack)
			attacks.Change(page, [&](MassAttack& own) { return squad.Strike(own, (*battle.blows)[turn]); });
		if (motion)
			motions.Change(page, [&](MassMotion& own) { return squad.Steer(own, attack); });
	});
}

} // namespace maniple
