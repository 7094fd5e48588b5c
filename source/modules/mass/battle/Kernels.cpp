#include "modules/mass/battle/Kernels.h"

#include "core/Text.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "modules/mass/battle/Kernels.cpp"
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace maniple::kernels::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;
using Ints = hn::CappedTag<std::int32_t, MassIndex::Padding>;
using Vector = hn::Vec<Ints>;

constexpr std::int32_t RowHeight = MassIndex::RowHeight;

HWY_INLINE Vector Splat(std::int32_t value)
{
	return hn::Set(Ints(), value);
}

template<class Cell>
HWY_INLINE Vector LoadWide(const Cell* cells)
{
	if constexpr (sizeof(Cell) == sizeof(std::int32_t))
		return hn::LoadU(Ints(), cells);
	else
		return hn::PromoteTo(Ints(), hn::LoadU(hn::Rebind<Cell, Ints>(), cells));
}

HWY_INLINE Vector ClampToField(Vector place)
{
	return hn::Min(hn::Max(place, Splat(0)), Splat(MassEdge));
}

HWY_INLINE std::int32_t MinLane(Vector values)
{
	return hn::GetLane(hn::MinOfLanes(Ints(), values));
}

HWY_INLINE std::int32_t MaxLane(Vector values)
{
	return hn::GetLane(hn::MaxOfLanes(Ints(), values));
}

void MovePage(MassPosition& position, const MassMotion& motion)
{
	for (std::size_t i = 0; i < PageRows; i += hn::Lanes(Ints()))
	{
		hn::StoreU(ClampToField(hn::Add(ClampToField(LoadWide(&position.x[i])), LoadWide(&motion.vx[i]))), Ints(),
			&position.x[i]);
		hn::StoreU(ClampToField(hn::Add(ClampToField(LoadWide(&position.z[i])), LoadWide(&motion.vz[i]))), Ints(),
			&position.z[i]);
	}
}

RowMask DeadOfPage(const MassHealth& health)
{
	RowMask dead;
	for (std::size_t i = 0; i < PageRows; i += hn::Lanes(Ints()))
	{
		std::array<std::uint8_t, 8> bits{};
		hn::StoreMaskBits(Ints(), hn::Lt(LoadWide(&health.hitpoints[i]), Splat(1)), bits.data());
		dead.words[i / 64] |= std::bit_cast<std::uint64_t>(bits) << i % 64;
	}
	return dead;
}

void RaiseMaximaByPage(Maxima& maxima, const MassPosition& position, const MassOwner& owner)
{
	Vector z = Splat(maxima.z);
	Vector player = Splat(static_cast<std::int32_t>(maxima.player));
	for (std::size_t i = 0; i < PageRows; i += hn::Lanes(Ints()))
	{
		z = hn::Max(z, LoadWide(&position.z[i]));
		player = hn::Max(player, LoadWide(&owner.player[i]));
	}
	maxima = {MaxLane(z), static_cast<std::uint32_t>(MaxLane(player))};
}

void LocatePage(const MassPosition& position, const MassOwner& owner, std::int32_t rowCount,
	Column<std::int32_t>& numbers, Column<std::int32_t>& places)
{
	for (std::size_t i = 0; i < PageRows; i += hn::Lanes(Ints()))
	{
		const Vector x = hn::ShiftRight<MassIndex::CoarseBits>(ClampToField(LoadWide(&position.x[i])));
		const Vector z = hn::ShiftRight<MassIndex::CoarseBits>(ClampToField(LoadWide(&position.z[i])));
		const Vector given = LoadWide(&owner.player[i]);
		const Vector player = hn::IfThenZeroElse(hn::Gt(given, Splat(MassPlayers)), given);
		const Vector row = hn::Add(hn::ShiftRight<MassIndex::RowBits>(z), Splat(1));
		hn::StoreU(hn::Add(hn::Mul(player, Splat(rowCount)), row), Ints(), &numbers[i]);
		hn::StoreU(hn::Or(hn::ShiftLeft<MassIndex::RowBits>(x), hn::And(z, Splat(RowHeight - 1))), Ints(), &places[i]);
	}
}

std::pair<std::int32_t, std::int32_t> BoundsOf(std::span<const std::int32_t> values)
{
	Vector low = Splat(values.front());
	Vector high = low;
	std::size_t i = 0;
	for (; i + hn::Lanes(Ints()) <= values.size(); i += hn::Lanes(Ints()))
	{
		low = hn::Min(low, LoadWide(&values[i]));
		high = hn::Max(high, LoadWide(&values[i]));
	}
	std::pair bounds(MinLane(low), MaxLane(high));
	for (; i < values.size(); ++i)
		bounds = {std::min(bounds.first, values[i]), std::max(bounds.second, values[i])};
	return bounds;
}

/// Calls `visit(dx, dz, squared distance, offset in the run)` for each vector of a run. Distances are cut off at
/// `farthest` along x, which is also where lanes past the end are put.
template<class Visit>
HWY_INLINE void Scan(const MassIndex& index, MassIndex::Run run, std::int32_t x, std::int32_t zInRow,
	std::int32_t farthest, const Visit& visit)
{
	std::uint32_t at = 0;
	do
	{
		const Vector place = LoadWide(&index.places[run.begin + at]);
		const Vector offset = hn::Add(hn::Iota(Ints(), 0), Splat(static_cast<std::int32_t>(at)));
		const Vector dx = hn::Sub(hn::ShiftRight<MassIndex::RowBits>(place), Splat(x));
		const Vector dz = hn::Sub(hn::And(place, Splat(RowHeight - 1)), Splat(zInRow));
		const Vector across = hn::IfThenElse(hn::Lt(offset, Splat(static_cast<std::int32_t>(run.length))),
			hn::Min(hn::Abs(dx), Splat(farthest)), Splat(farthest));
		visit(dx, dz, hn::Add(hn::Mul(across, across), hn::Mul(dz, dz)), offset);
		at += static_cast<std::uint32_t>(hn::Lanes(Ints()));
	}
	while (at < run.length);
}

HWY_INLINE Vector ClampOffset(Vector offset)
{
	constexpr std::int32_t MaxOffset = 16;
	return hn::Min(hn::Max(offset, Splat(-MaxOffset)), Splat(MaxOffset));
}

HWY_INLINE void SetEnemy(
	const MassIndex& index, const ScanQuery& self, std::uint32_t entry, std::int32_t row, ScanResult& found)
{
	found.enemy = index.entities[entry];
	found.enemyX = (index.places[entry] >> MassIndex::RowBits) - self.x;
	found.enemyZ = (row - 1) * RowHeight + (index.places[entry] & (RowHeight - 1)) - self.z;
}

/// Finds the crowd pressure, and the nearest enemy within half a row. That is all that most soldiers in a melee need,
/// and it takes no branch that depends on where they stand.
HWY_INLINE void ScanNear(
	const MassIndex& index, const ScanQuery& self, std::uint32_t players, std::uint32_t enemies, ScanResult& found)
{
	constexpr std::int32_t Near = RowHeight / 2;
	constexpr int OffsetBits = 10;
	static_assert(MassIndex::MaxRunLength == 1 << OffsetBits);
	static_assert(2 * (MassPlayers + 1) << OffsetBits <= 1 << 16, "which run, and the offset in it, share 16 bits");
	// The nearer a neighbour, the more it weighs. Both axes are summed in one lane, x in its high half.
	const std::int32_t room = self.spacing * self.spacing + (1 << WeightBits) - 1;
	const std::int32_t lowRow = MassIndex::RowAt(self.z - Near);
	std::array<std::uint32_t, 2 * (MassPlayers + 1)> begins;
	Vector crowd = Splat(0);
	Vector pressure = Splat(0);
	Vector best = Splat(INT32_MAX); // The squared distance, then which run, then the offset in it.
	for (std::uint32_t left = players; left != 0; left &= left - 1)
	{
		const auto player = static_cast<std::uint32_t>(std::countr_zero(left));
		const std::int32_t excluded = enemies >> player & 1 ? 0 : INT32_MAX;
		for (std::uint32_t step = 0; step < 2; ++step)
		{
			const std::int32_t row = lowRow + static_cast<std::int32_t>(step);
			const MassIndex::Run run = index.FindRun(index.GetRow(player, row), self.x - Near, self.x + Near);
			begins[2 * player + step] = run.begin;
			const Vector tag = Splat(static_cast<std::int32_t>((2 * player + step) << OffsetBits) | excluded);
			Scan(index, run, self.x, self.z - (row - 1) * RowHeight, Near + 1,
				[&](Vector dx, Vector dz, Vector squared, Vector offset) HWY_ATTR {
					const Vector weight = hn::ShiftRight<WeightBits>(hn::Max(hn::Sub(Splat(room), squared), Splat(0)));
					const Vector way = hn::Add(hn::ShiftLeft<16>(ClampOffset(dx)), ClampOffset(dz));
					pressure = hn::Add(pressure, weight);
					crowd = hn::Add(crowd, hn::Mul(weight, hn::Add(way, Splat(self.nudge))));
					best = hn::Min(
						best, hn::Or(hn::ShiftLeft<16>(hn::Min(squared, Splat(INT16_MAX))), hn::Or(tag, offset)));
				});
		}
	}
	const auto sum = static_cast<std::uint32_t>(hn::GetLane(hn::SumOfLanes(Ints(), crowd))) -
		static_cast<std::uint32_t>((room >> WeightBits) * self.nudge);
	found = {.crowdX = static_cast<std::int16_t>((sum + 0x8000) >> 16),
		.crowdZ = static_cast<std::int16_t>(sum),
		.pressure = hn::GetLane(hn::SumOfLanes(Ints(), pressure)) - (room >> WeightBits)};
	const std::int32_t reach = std::min(Near, self.sight);
	if (const auto key = static_cast<std::uint32_t>(MinLane(best));
		static_cast<std::int32_t>(key >> 16) <= reach * reach)
	{
		const std::uint32_t which = (key & 0xFFFF) >> OffsetBits;
		SetEnemy(index, self, begins[which] + key % MassIndex::MaxRunLength,
			lowRow + static_cast<std::int32_t>(which % 2), found);
	}
}

/// Finds the nearest enemy within `reach`. It goes outward row by row, and narrows the search with each enemy found.
void ScanFar(
	const MassIndex& index, const ScanQuery& self, std::uint32_t enemies, std::int32_t reach, ScanResult& found)
{
	std::int32_t best = reach * reach + 1;
	const std::int32_t farthest = reach + 1;
	const auto search = [&](std::int32_t number) HWY_ATTR {
		for (std::uint32_t left = enemies; left != 0; left &= left - 1)
		{
			const MassIndex::Row& row = index.GetRow(static_cast<std::uint32_t>(std::countr_zero(left)), number);
			if (row.left > self.x + reach || row.right < std::max(self.x - reach, 0))
				continue;
			const MassIndex::Run run = index.FindRun(row, self.x - reach, self.x + reach);
			Vector nearest = Splat(best);
			Vector where = Splat(0);
			Scan(index, run, self.x, self.z - (number - 1) * RowHeight, farthest,
				[&](Vector, Vector, Vector squared, Vector offset) HWY_ATTR {
					where = hn::IfThenElse(hn::Lt(squared, nearest), offset, where);
					nearest = hn::Min(squared, nearest);
				});
			if (hn::AllTrue(Ints(), hn::Eq(nearest, Splat(best))))
				continue;
			best = MinLane(nearest);
			const std::int32_t offset = MinLane(hn::IfThenElse(hn::Eq(nearest, Splat(best)), where, Splat(INT32_MAX)));
			SetEnemy(index, self, run.begin + static_cast<std::uint32_t>(offset), number, found);
			const auto [less, more] = std::minmax({std::abs(found.enemyX), std::abs(found.enemyZ)});
			reach = std::min(reach, more + less / 2 + 1);
		}
	};
	const std::int32_t own = MassIndex::RowAt(self.z);
	const std::int32_t zInRow = self.z % RowHeight;
	search(own);
	for (std::int32_t step = 1; (step - 1) * RowHeight < reach; ++step)
	{
		if (own - step > 0 && (step - 1) * RowHeight + zInRow < reach)
			search(own - step);
		if (own + step < index.rowCount && step * RowHeight - zInRow <= reach)
			search(own + step);
	}
}

void ScanPage(const MassIndex& index, std::span<const ScanQuery> queries, std::span<ScanResult> results)
{
	// Neighbours in id mostly stand together, so one look at the box around them all rules out far armies.
	constexpr std::int32_t FirstReach = 2 * RowHeight;
	std::int32_t x0 = INT32_MAX, z0 = INT32_MAX, x1 = 0, z1 = 0, margin = RowHeight;
	for (const ScanQuery& each : queries)
	{
		x0 = std::min(x0, each.x);
		z0 = std::min(z0, each.z);
		x1 = std::max(x1, each.x);
		z1 = std::max(z1, each.z);
		margin = std::max(margin, each.sight);
	}
	const std::uint32_t players = index.FindPlayers(x0 - margin, z0 - margin, x1 + margin, z1 + margin);
	const auto enemiesOf = [&](const ScanQuery& self) {
		return self.sight > 0 && self.player != 0 ? players & ~(1U << self.player) & ~1U : 0;
	};
	for (std::size_t i = 0; i < queries.size(); ++i)
		ScanNear(index, queries[i], players, enemiesOf(queries[i]), results[i]);
	for (std::size_t i = 0; i < queries.size(); ++i)
	{
		const ScanQuery& self = queries[i];
		if (results[i].enemy != InvalidEntity || enemiesOf(self) == 0)
			continue;
		ScanFar(index, self, enemiesOf(self), std::min(self.sight, FirstReach), results[i]);
		if (results[i].enemy == InvalidEntity && self.sight > FirstReach)
			ScanFar(index, self, enemiesOf(self), self.sight, results[i]);
	}
}

} // namespace maniple::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace maniple::kernels
{

HWY_EXPORT(MovePage);
HWY_EXPORT(DeadOfPage);
HWY_EXPORT(RaiseMaximaByPage);
HWY_EXPORT(LocatePage);
HWY_EXPORT(BoundsOf);
HWY_EXPORT(ScanPage);

namespace
{

std::string NameOfTarget(std::int64_t target)
{
	return target == HWY_SCALAR || target == HWY_EMU128 ? "none" : hwy::TargetName(target);
}

bool ApplyInstructionSetVariable()
{
	const char* wanted = std::getenv("MANIPLE_VECTORS");
	std::vector<std::string> names;
	for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
		if (!wanted || names.emplace_back(NameOfTarget(target)) == wanted)
		{
			hwy::DisableTargets(target - 1);
			return true;
		}
	throw FatalError("MANIPLE_VECTORS is {}, and this machine has {}", Quote(wanted), Join(names, ", "));
}

} // namespace

void SelectInstructionSet()
{
	[[maybe_unused]] static const bool chosen = ApplyInstructionSetVariable();
}

std::string GetInstructionSetName()
{
	SelectInstructionSet();
	return NameOfTarget(hwy::SupportedAndGeneratedTargets().front());
}

bool IsStill(const MassMotion& motion)
{
	constexpr Column<std::int16_t> Zeros{};
	return motion.vx == Zeros && motion.vz == Zeros;
}

void Move(MassPosition& position, const MassMotion& motion)
{
	HWY_DYNAMIC_DISPATCH(MovePage)(position, motion);
}

RowMask FindDead(const MassHealth& health)
{
	return HWY_DYNAMIC_DISPATCH(DeadOfPage)(health);
}

void RaiseMaxima(Maxima& maxima, const MassPosition& position, const MassOwner& owner)
{
	HWY_DYNAMIC_DISPATCH(RaiseMaximaByPage)(maxima, position, owner);
}

void Locate(const MassPosition& position, const MassOwner& owner, std::int32_t rowCount, Column<std::int32_t>& numbers,
	Column<std::int32_t>& places)
{
	HWY_DYNAMIC_DISPATCH(LocatePage)(position, owner, rowCount, numbers, places);
}

std::pair<std::int32_t, std::int32_t> FindBounds(std::span<const std::int32_t> values)
{
	return HWY_DYNAMIC_DISPATCH(BoundsOf)(values);
}

void ScanNeighbours(const MassIndex& index, std::span<const ScanQuery> queries, std::span<ScanResult> results)
{
	if (!queries.empty())
		HWY_DYNAMIC_DISPATCH(ScanPage)(index, queries, results);
}

} // namespace maniple::kernels
#endif
