#pragma once

#include "simulation/Systems.h"
#include "simulation/packed/PackedStore.h"

namespace maniple
{

template<class Cell>
using Column = std::array<Cell, PageRows>;

/// A struct of a `PageHeader header` and then columns, in the order listed, is one page of a packed type.
#define MANIPLE_PACKED(Type, ...) \
	MANIPLE_FIELDS(Type, __VA_ARGS__) \
	constexpr ::maniple::detail::Registration<void> ComponentRegistration(const Type*) \
	{ \
		return {#Type}; \
	}

/// `initials` names the setting that a field starts from. The others start from zero.
template<class Page>
PackedLayout DescribePacked(std::vector<PackedSetting> settings = {}, std::map<std::string, std::string> initials = {})
{
	using Cells =
		boost::mp11::mp_list<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t, std::uint32_t>;
	PackedLayout layout{std::string(NeedOf<Page>().name), NativeKey<Page>};
	layout.settings = std::move(settings);
	const Page page{};
	ForEachField(page, [&]<class Cell>(const char* name, const Column<Cell>& column) {
		static_assert(boost::mp11::mp_contains<Cells, Cell>::value, "a column holds integers of up to 32 bits");
		if (reinterpret_cast<const char*>(&page) + layout.columns.pageBytes != reinterpret_cast<const char*>(&column))
			throw std::logic_error("list the columns of a packed type in their order, after its header");
		layout.AddField(name, static_cast<ColumnType>(boost::mp11::mp_find<Cells, Cell>::value), {initials[name]});
	});
	return layout;
}

/// The pages of a packed type, as a parameter of a system. `T` is const for reading alone. If the mods have not
/// registered the type, it has no pages.
template<class T>
class Columns
{
public:
	explicit Columns(World& world) :
		store(world.GetEntities().GetPacked()), pool(store.FindPool(NativeKey<std::remove_const_t<T>>))
	{
		if (CurrentTask.system)
			CheckAccess(NeedOf<T>());
	}

	/// Higher than the number of every page in use. It rises with the ids, so a walk should use `ListPages`.
	std::size_t GetPageLimit() const { return pool ? pool->GetPageLimit() : 0; }

	/// The numbers of the pages in use, in rising order.
	std::vector<std::uint32_t> ListPages() const { return pool ? pool->ListPages() : std::vector<std::uint32_t>(); }

	/// Null for a page that is not in use.
	const T* Read(std::size_t page) const { return reinterpret_cast<const T*>(pool ? pool->ReadPage(page) : nullptr); }

	/// Flags the page as changed. Rows that are not present must stay zero.
	T& Write(std::size_t page) const requires(!std::is_const_v<T>)
	{
		return *reinterpret_cast<T*>(pool->WritePage(page));
	}

	/// As `Write`, but it flags the page only if `change(page)` says that it has changed it.
	template<class Action>
	void Change(std::size_t page, const Action& change) const requires(!std::is_const_v<T>)
	{
		if (change(*const_cast<T*>(Read(page))))
			pool->WritePage(page);
	}

	/// The page of an entity that has the component, or null. Its row is the id modulo `PageRows`.
	const T* Find(EntityId entity) const
	{
		const T* page = Read(entity / PageRows);
		return page && page->header.present.Has(entity % PageRows) ? page : nullptr;
	}

	/// For each row of a page that is in use, the number of its `PackedKind`, which `Setting` takes.
	const std::uint16_t* KindsOf(std::size_t page) const { return store.KindsOf(page); }
	std::size_t CountKinds() const { return store.GetKinds().size(); }

	double Setting(std::string_view name, std::size_t kind) const
	{
		const std::span<const double> values =
			pool ? store.SettingOf(*pool, pool->GetLayout().FindSetting(name).value()) : std::span<const double>();
		return kind < values.size() ? values[kind] : 0;
	}

private:
	const PackedStore& store;
	PackedPool* pool;
};

template<class T>
struct detail::Parameter<Columns<T>>
{
	using Uses = boost::mp11::mp_list<T>;
	static Columns<T> Get(World& world) { return Columns<T>(world); }
};

} // namespace maniple
