#include "simulation/packed/PackedStore.h"

#include "core/TaskPool.h"
#include "core/Text.h"
#include "simulation/templates/ParamNode.h"

#include <charconv>

namespace maniple
{

namespace
{

double ReadSetting(const PackedSetting& setting, const ParamNode& node)
{
	// The schema has checked it.
	std::string_view text = Trim(node.text);
	text.remove_prefix(text.starts_with('+') ? 1 : 0);
	double value = setting.fallback.value_or(0);
	std::from_chars(text.data(), text.data() + text.size(), value);
	return value;
}

PackedPlan::Part PlanPackedPart(PackedPool& pool, const ParamNode& params)
{
	const PackedLayout& layout = pool.GetLayout();
	PackedPlan::Part part{&pool};
	for (const PackedSetting& setting : layout.settings)
		part.settings.push_back(ReadSetting(setting, params[setting.name]));
	for (std::size_t i = 0; i < layout.initials.size(); ++i)
	{
		const auto& [setting, number] = layout.initials[i];
		const ColumnField& field = layout.columns.fields[i];
		const std::optional<std::size_t> source = layout.FindSetting(setting);
		const double value = source ? part.settings[*source] : number;
		if (!field.Fits(value))
			throw Error(params[setting].origin.ToPosition(), "{} does not fit {}.{}, which is of the type {}", value,
				layout.name, field.name, ColumnTypeNames.at(static_cast<std::size_t>(field.type)));
		ColumnField{{}, field.type}.Write(reinterpret_cast<char*>(&part.cells.emplace_back()), 0, value);
	}
	return part;
}

std::string KeyOfKind(const PackedKind& kind)
{
	std::string key = kind.name;
	for (const auto& [type, parameters] : kind.added)
		key += fmt::format("\n{} {}", type, parameters);
	return key;
}

} // namespace

std::shared_ptr<const PackedPlan> PackedPlan::Of(const CompiledTemplate& compiled)
{
	PackedPlan plan{{compiled.name}};
	for (const CompiledTemplate::Part& part : compiled.parts)
	{
		if (!part.type->packed)
			continue;
		plan.parts.push_back(PlanPackedPart(*part.type->packed, *part.params));
		for (const TemplateOverrides::Added& added : compiled.overrides.added)
			if (added.type == part.type->name)
				plan.kind.added.push_back(added);
	}
	if (!plan.parts.empty() && compiled.name.empty())
		throw Error("the system entity cannot have a packed component");
	return plan.parts.empty() ? nullptr : std::make_shared<const PackedPlan>(std::move(plan));
}

PackedStore::PackedStore()
{
	PackedLayout layout{std::string(KindSection)};
	layout.AddField("kind", ColumnType::Uint16, {});
	pools.push_back(std::make_unique<PackedPool>(std::move(layout)));
}

PackedPool& PackedStore::AddPool(PackedLayout layout)
{
	const auto place = std::find_if(
		pools.begin() + 1, pools.end(), [&](const auto& pool) { return pool->GetLayout().name > layout.name; });
	PackedPool& pool = **pools.insert(place, std::make_unique<PackedPool>(std::move(layout)));
	settings[&pool].resize(pool.GetLayout().settings.size());
	return pool;
}

PackedPool* PackedStore::FindPool(std::uint32_t key) const
{
	const auto found = std::ranges::find_if(pools, [&](const auto& pool) { return pool->GetLayout().key == key; });
	return found == pools.end() ? nullptr : found->get();
}

std::span<const double> PackedStore::SettingOf(const PackedPool& pool, std::size_t setting) const
{
	return settings.at(&pool).at(setting);
}

std::uint32_t PackedStore::NumberOf(const PackedPlan& plan)
{
	if (plan.generation == generation)
		return plan.number;
	const std::string key = KeyOfKind(plan.kind);
	if (!numbers.contains(key))
	{
		if (kinds.size() > UINT16_MAX)
			throw FatalError(
				"packed components have had {} different sets of settings, which is the limit; keep what varies in "
				"their fields, and not in the parameters of Engine.AddComponent",
				kinds.size());
		numbers[key] = static_cast<std::uint32_t>(kinds.size());
		kinds.push_back(plan.kind);
	}
	plan.number = numbers[key];
	plan.generation = generation;
	for (auto& [pool, table] : settings)
		for (std::vector<double>& byKind : table)
			byKind.resize(kinds.size());
	for (const PackedPlan::Part& part : plan.parts)
		for (std::size_t i = 0; i < part.settings.size(); ++i)
			settings[part.pool][i][plan.number] = part.settings[i];
	return plan.number;
}

void PackedStore::Add(std::size_t page, const RowMask& rows, const PackedPlan& plan)
{
	GetKindPool().Add(page, rows, {{NumberOf(plan)}});
	for (const PackedPlan::Part& part : plan.parts)
		part.pool->Add(page, rows, part.cells);
}

void PackedStore::Add(EntityId entity, const PackedPlan& plan)
{
	GetKindPool().Add(entity, {{NumberOf(plan)}});
	for (const PackedPlan::Part& part : plan.parts)
		part.pool->Add(entity, part.cells);
}

void PackedStore::Remove(std::size_t page, const RowMask& rows)
{
	for (const std::unique_ptr<PackedPool>& pool : pools)
		pool->Remove(page, rows);
}

void PackedStore::RemoveAll(std::span<const std::pair<EntityId, RowMask>> pages)
{
	constexpr std::size_t ManyPages = 32;
	const auto remove = [&](std::size_t pool) {
		for (const auto& [page, rows] : pages)
			pools[pool]->Remove(page, rows);
	};
	if (tasks && pages.size() >= ManyPages)
		return tasks->ForEach(pools.size(), remove);
	for (std::size_t pool = 0; pool < pools.size(); ++pool)
		remove(pool);
}

void PackedStore::Fit(EntityId entity, const PackedPlan* plan)
{
	const std::size_t page = entity / PageRows;
	const RowMask row = RowMask::Between(entity % PageRows, entity % PageRows + 1);
	if (!plan)
		return Remove(page, row);
	const std::uint32_t number = NumberOf(*plan);
	for (const std::unique_ptr<PackedPool>& pool : pools)
		if (const auto part = std::ranges::find(plan->parts, pool.get(), &PackedPlan::Part::pool);
			part == plan->parts.end())
			pool->Remove(page, row);
		else if (!pool->Has(entity))
			pool->Add(entity, part->cells);
	GetKindPool().Add(entity, {{number}});
}

void PackedStore::RestoreKinds(std::vector<PackedKind> saved)
{
	if (saved.size() > UINT16_MAX + 1)
		throw DamagedData("the list of templates is too long");
	kinds = std::move(saved);
	numbers.clear();
	for (std::uint32_t i = 0; i < kinds.size(); ++i)
		numbers.emplace(KeyOfKind(kinds[i]), i);
	++generation;
}

} // namespace maniple
