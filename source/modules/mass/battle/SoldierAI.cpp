#include "modules/mass/battle/Kernels.h"

#include "modules/mass/battle/MassBattle.h"

namespace maniple
{

namespace
{

constexpr std::int32_t FinePerCoarse = 1 << MassIndex::CoarseBits;
constexpr std::int32_t TicksAhead = MassThinkTicks;

/// The settings of one kind of soldier, converted to the integer units of the kernels.
struct KindStats
{
	std::int32_t speed = 0;
	std::int32_t yieldSpeed = 0; ///< The speed at which it gives way, low enough not to overshoot a neighbour.
	std::int32_t spacing = 0; ///< `spacing`, `sight` and `range` are in the coarse steps of `MassIndex`.
	std::int32_t sight = 0;
	std::int32_t range = 0;
	std::int32_t maxPressure = 1; ///< The crowd pressure at which it stops.
	std::int32_t damage = 0;
	std::uint8_t wait = 0;
};

std::vector<KindStats> ReadKindStats(
	const Columns<MassMotion>& motions, const Columns<MassAttack>& attacks, double tickSeconds)
{
	constexpr double CoarseMetre = double{MassMetre} / FinePerCoarse;
	const auto toInteger = [](double value, double limit = INT16_MAX) {
		return static_cast<std::int32_t>(std::lround(std::min(value, limit)));
	};
	std::vector<KindStats> statsByKind(motions.CountKinds());
	for (std::size_t kind = 0; kind < statsByKind.size(); ++kind)
	{
		KindStats& stats = statsByKind[kind];
		stats.speed = toInteger(motions.Setting("Speed", kind) * MassMetre * tickSeconds, 16000);
		stats.spacing = toInteger(motions.Setting("Spacing", kind) * CoarseMetre);
		stats.yieldSpeed = std::min(stats.speed, stats.spacing * FinePerCoarse / 5 / TicksAhead);
		stats.maxPressure = (stats.spacing * stats.spacing >> kernels::WeightBits) * 2 / 3 + 1;
		stats.range = toInteger(attacks.Setting("Range", kind) * CoarseMetre);
		stats.sight = std::max(stats.range, toInteger(attacks.Setting("Sight", kind) * CoarseMetre));
		stats.damage = toInteger(attacks.Setting("Damage", kind));
		stats.wait = static_cast<std::uint8_t>(
			std::max(toInteger(attacks.Setting("Interval", kind) / (tickSeconds * TicksAhead), 256), 1) - 1);
	}
	return statsByKind;
}

struct Heading
{
	std::int32_t x = 0;
	std::int32_t z = 0;

	/// Approximate to 3%, which saves a square root.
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

/// Chooses the targets and velocities of one page of soldiers. Any component but the position may be missing.
class PageAI
{
public:
	PageAI(const MassPosition& pagePositions, const std::uint16_t* rowKinds, std::span<const KindStats> allStats) :
		position(pagePositions), kinds(rowKinds), statsByKind(allStats)
	{
	}

	void Scan(const MassIndex& index, const MassOwner& owner, const MassAttack* attack, const RowMask& rows,
		std::uint32_t tick)
	{
		std::array<kernels::ScanQuery, PageRows> queries;
		std::size_t count = 0;
		rows.ForEach([&](std::uint32_t row) {
			const KindStats& stats = statsByKind[kinds[row]];
			const bool seeks = attack && attack->header.present.Has(row) && attack->stance[row] < MassAttack::Ignore;
			const auto randomBits = static_cast<std::int32_t>(
				(position.header.firstEntity + row) * (0x9E37'79B1U + 0x3C6E'F372U * tick) >> 30);
			resultOfRow[row] = static_cast<std::uint16_t>(count + 1);
			queries[count++] = {MassIndex::ToCoarse(position.x[row]), MassIndex::ToCoarse(position.z[row]),
				owner.player[row] > MassPlayers ? 0U : owner.player[row], stats.spacing,
				!seeks                                          ? 0
					: attack->stance[row] == MassAttack::Engage ? stats.sight
																: stats.range,
				(randomBits & 2) * 65536 - 65536 + (randomBits & 1) * 2 - 1};
		});
		kernels::ScanNeighbours(index, std::span(queries).first(count), std::span(seen).subspan(1));
	}

	/// Sets the targets, and lists the attacks that land. Returns whether `attack` changed.
	bool Attack(MassAttack& attack, std::vector<MassBattle::Hit>& hits) const
	{
		std::array<MassBattle::Hit, PageRows> dealt;
		std::size_t count = 0;
		std::uint32_t changes = 0;
		attack.header.present.ForEach([&](std::uint32_t row) {
			const KindStats& stats = statsByKind[kinds[row]];
			const EntityId enemy = seen[resultOfRow[row]].enemy;
			const std::uint8_t wait = attack.wait[row];
			const bool attacks = (wait == 0) & IsInRange(row);
			dealt[count] = {enemy, stats.damage};
			count += attacks;
			attack.wait[row] = static_cast<std::uint8_t>(wait - (wait > 0) + attacks * stats.wait);
			changes |= (std::exchange(attack.target[row], enemy) ^ enemy) | (wait ^ attack.wait[row]);
		});
		hits.assign(dealt.begin(), dealt.begin() + static_cast<std::ptrdiff_t>(count));
		return changes != 0;
	}

	/// Sets the velocities. Returns whether `motion` changed.
	bool Steer(MassMotion& motion, const MassAttack* attack) const
	{
		std::int32_t changes = 0;
		(motion.header.present & position.header.present).ForEach([&](std::uint32_t row) {
			const KindStats& stats = statsByKind[kinds[row]];
			const kernels::ScanResult& found = seen[resultOfRow[row]];
			const auto along = [](std::int32_t from, std::int32_t to) {
				return std::clamp(to, 0, MassEdge) - std::clamp(from, 0, MassEdge);
			};
			Heading way{along(position.x[row], motion.goalX[row]), along(position.z[row], motion.goalZ[row])};
			if (found.enemy != InvalidEntity && attack && attack->stance[row] == MassAttack::Engage)
			{
				const std::int32_t scale = FinePerCoarse * !IsInRange(row);
				way = {found.enemyX * scale, found.enemyZ * scale};
			}
			// A soldier slows as the pressure rises, so that a crowd cannot be squeezed without end.
			const Heading crowd{found.crowdX, found.crowdZ};
			const std::int32_t pace = stats.speed * std::max(stats.maxPressure - found.pressure, 0) / stats.maxPressure;
			const Heading onward = way.Scaled(std::min(pace, way.Length() / TicksAhead));
			const Heading back = crowd.Scaled(stats.yieldSpeed);
			const auto vx = static_cast<std::int16_t>(onward.x - back.x);
			const auto vz = static_cast<std::int16_t>(onward.z - back.z);
			changes |= (std::exchange(motion.vx[row], vx) ^ vx) | (std::exchange(motion.vz[row], vz) ^ vz);
		});
		return changes != 0;
	}

private:
	bool IsInRange(std::uint32_t row) const
	{
		const kernels::ScanResult& found = seen[resultOfRow[row]];
		const std::int32_t range = statsByKind[kinds[row]].range;
		return (found.enemy != InvalidEntity) &
			(found.enemyX * found.enemyX + found.enemyZ * found.enemyZ <= range * range);
	}

	const MassPosition& position;
	const std::uint16_t* kinds;
	std::span<const KindStats> statsByKind;
	Column<std::uint16_t>
		resultOfRow{}; ///< Each row's index in `seen`. Index 0 is the empty result, for rows not scanned.
	std::array<kernels::ScanResult, PageRows + 1> seen;
};

} // namespace

void DecideMass(MassBattle& battle, Columns<const MassPosition> positions, Columns<const MassOwner> owners,
	Columns<MassMotion> motions, Columns<MassAttack> attacks, const Clock& clock, Workers workers)
{
	const std::vector<KindStats> statsByKind = ReadKindStats(motions, attacks, clock.tickLength.ToDouble());
	std::vector<std::uint32_t> pages = positions.ListPages();
	std::erase_if(pages, [&](std::uint32_t page) { return page % MassThinkTicks != clock.tick % MassThinkTicks; });
	battle.hits->resize(pages.size());
	workers.ForEach(battle.hits->size(), 4, [&](std::size_t turn) {
		const std::size_t page = pages[turn];
		(*battle.hits)[turn].clear();
		const MassPosition* position = positions.Read(page);
		const MassMotion* motion = motions.Read(page);
		const MassAttack* attack = attacks.Read(page);
		if (!motion && !attack)
			return;
		PageAI ai(*position, positions.KindsOf(page), statsByKind);
		if (const MassOwner* owner = owners.Read(page))
			ai.Scan(*battle.index, *owner, attack,
				position->header.present & owner->header.present &
					((motion ? motion->header.present : RowMask()) | (attack ? attack->header.present : RowMask())),
				clock.tick);
		if (attack)
			attacks.Change(page, [&](MassAttack& own) { return ai.Attack(own, (*battle.hits)[turn]); });
		if (motion)
			motions.Change(page, [&](MassMotion& own) { return ai.Steer(own, attack); });
	});
}

} // namespace maniple
