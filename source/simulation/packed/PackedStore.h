#pragma once

#include "simulation/packed/PackedPool.h"
#include "simulation/types/CompiledTemplate.h"

namespace maniple
{

class TaskPool;

/// What gives packed components their settings: a template, and the packed components that scripts added to it.
struct PackedKind
{
	std::string name;
	std::vector<TemplateOverrides::Added> added;
};
MANIPLE_FIELDS(PackedKind, name, added);

/// The packed parts of a template, worked out.
struct PackedPlan
{
	struct Part
	{
		PackedPool* pool = nullptr;
		std::vector<std::uint32_t> cells; ///< See `PackedPool::Add`.
		std::vector<double> settings;
	};

	/// Null if it has none.
	static std::shared_ptr<const PackedPlan> Of(const CompiledTemplate& compiled);

	PackedKind kind;
	std::vector<Part> parts;

	/// A cache of the kind's number, valid while `generation` equals the store's.
	mutable std::uint32_t number = 0;
	mutable std::uint32_t generation = 0;
};

/// A world's packed pools, and the kind of each entity that is in one.
class PackedStore
{
public:
	PackedStore();

	/// Only while scripts load.
	PackedPool& AddPool(PackedLayout layout);

	/// By `NativeKey`; null unless the mods have registered it.
	PackedPool* FindPool(std::uint32_t key) const;

	/// The kind pool, and then the others by name.
	const std::vector<std::unique_ptr<PackedPool>>& GetPools() const { return pools; }
	PackedPool& GetKindPool() const { return *pools.front(); }

	/// The number of each row's kind. The page must be in use.
	const std::uint16_t* KindsOf(std::size_t page) const
	{
		return reinterpret_cast<const std::uint16_t*>(GetKindPool().ReadPage(page) + sizeof(PageHeader));
	}

	/// In order of first use. It is part of the state.
	const std::vector<PackedKind>& GetKinds() const { return kinds; }

	/// A setting for each kind; zero for those that lack the component.
	std::span<const double> SettingOf(const PackedPool& pool, std::size_t setting) const;

	/// For rows that hold no packed component so far.
	void Add(std::size_t page, const RowMask& rows, const PackedPlan& plan);
	void Add(EntityId entity, const PackedPlan& plan);
	void Remove(std::size_t page, const RowMask& rows);

	/// As `Remove`, for each page. With many, the pools are shared among threads.
	void RemoveAll(std::span<const std::pair<EntityId, RowMask>> pages);

	/// `chosen` may be null.
	void UseThreads(TaskPool* chosen) { tasks = chosen; }

	/// Gives an entity the components of a plan, or of none, and no others. Those that it has keep their state.
	void Fit(EntityId entity, const PackedPlan* plan);

	/// For loading, while no entity is in a pool.
	void RestoreKinds(std::vector<PackedKind> saved);

private:
	std::uint32_t NumberOf(const PackedPlan& plan);

	std::vector<std::unique_ptr<PackedPool>> pools;
	std::vector<PackedKind> kinds;
	std::map<std::string, std::uint32_t> numbers;
	std::map<const PackedPool*, std::vector<std::vector<double>>> settings; ///< By pool, setting and kind.
	std::uint32_t generation = 1;
	TaskPool* tasks = nullptr;
};

} // namespace maniple
