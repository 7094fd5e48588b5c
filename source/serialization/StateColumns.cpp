#include "serialization/StateGraph.h"

#include <algorithm>

namespace maniple
{

const ColumnSection* StateGraph::FindColumns(std::string_view type) const
{
	const auto found = std::ranges::find(columns, type, &ColumnSection::type);
	return found == columns.end() ? nullptr : &*found;
}

const StateValue* StateGraph::FindTemplate(std::uint32_t entity) const
{
	const Section* templates = FindSection(TemplateSection);
	if (const StateValue* name = templates ? templates->Find(entity) : nullptr)
		return name;
	const ColumnSection* numbers = FindColumns(KindSection);
	const char* page = numbers ? numbers->FindPage(entity) : nullptr;
	if (!page || !ReadPageHeader(page).present.Has(entity % PageRows))
		return nullptr;
	const Section* kinds = FindSection(KindListSection);
	const StateValue* list = kinds && !kinds->components.empty() ? &kinds->components.front().value : nullptr;
	const std::vector<ColumnField>& fields = numbers->layout.fields;
	if (!list || !list->IsObject() || fields.size() != 1 || fields.front().type != ColumnType::Uint16)
		throw DamagedData("the list of templates is missing");
	const auto number = static_cast<std::size_t>(fields.front().Read(page, entity % PageRows));
	const std::span<const StateValue> records = ItemsOf(ObjectOf(*list));
	const StateValue* name = number < records.size() ? FindProperty(records[number], "name") : nullptr;
	if (!name || !name->IsString())
		throw DamagedData("an entity has no template");
	return name;
}

StateGraph StateGraph::Expand(const std::function<bool(std::uint32_t)>& isWanted) const
{
	StateGraph copy = *this;
	for (const ColumnSection& packed : columns)
		if (packed.type != KindSection)
			copy.sections.push_back(copy.ExpandSection(packed, isWanted));
	const ColumnSection* numbers = FindColumns(KindSection);
	if (!numbers)
		return copy;
	if (!FindSection(TemplateSection))
		copy.sections.push_back({TemplateSection});
	std::vector<Component>& named = std::ranges::find(copy.sections, TemplateSection, &Section::type)->components;
	const auto before = std::ssize(named);
	for (const char* page : numbers->pages)
		if (const PageHeader header = ReadPageHeader(page); isWanted(header.firstEntity))
			header.present.ForEach([&](std::uint32_t row) {
				named.push_back({header.firstEntity + row, *FindTemplate(header.firstEntity + row)});
			});
	std::ranges::inplace_merge(named, named.begin() + before, {}, &Component::entity);
	return copy;
}

StateGraph::Section StateGraph::ExpandSection(
	const ColumnSection& packed, const std::function<bool(std::uint32_t)>& isWanted)
{
	Section section{packed.type, packed.version};
	const auto shape = static_cast<std::uint32_t>(shapes.size());
	std::vector<Key>& keys = shapes.emplace_back().keys;
	for (const std::string_view name : packed.fieldNames)
		keys.emplace_back(Key{{Tag::Latin1, static_cast<std::uint32_t>(name.size())}}).name.data = name.data();
	for (const char* page : packed.pages)
		if (const PageHeader header = ReadPageHeader(page); isWanted(header.firstEntity))
			header.present.ForEach([&](std::uint32_t row) {
				section.components.push_back({header.firstEntity + row, {Tag::Object, 0, {std::ssize(objects)}}});
				objects.push_back(
					{.shape = shape, .firstValue = static_cast<std::uint32_t>(values.size()), .native = true});
				for (const ColumnField& field : packed.layout.fields)
					if (const double cell = field.Read(page, row); field.type == ColumnType::Float32)
						values.emplace_back(StateValue{Tag::Double}).number = cell;
					else
						values.push_back(
							{cell > INT32_MAX ? Tag::Int64 : Tag::Int32, 0, {static_cast<std::int64_t>(cell)}});
			});
	return section;
}

} // namespace maniple
