#include "simulation/packed/PackedLayout.h"

#include <algorithm>

namespace maniple
{

void PackedLayout::AddField(std::string field, ColumnType type, Initial initial)
{
	columns.Add(std::move(field), type);
	initials.push_back(std::move(initial));
}

std::optional<std::size_t> PackedLayout::FindSetting(std::string_view setting) const
{
	const auto found = std::ranges::find(settings, setting, &PackedSetting::name);
	return found == settings.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - settings.begin()));
}

std::vector<std::string> PackedLayout::ListNames() const
{
	std::vector<std::string> names;
	for (const ColumnField& field : columns.fields)
		names.push_back(field.name);
	for (const PackedSetting& setting : settings)
		names.push_back(setting.name);
	return names;
}

std::string PackedLayout::MakeSchema() const
{
	const auto show = [](double number) {
		std::string text = fmt::format("{:.9f}", number);
		text.erase(text.find_last_not_of('0') + 1);
		return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
	};
	std::string schema;
	for (const PackedSetting& setting : settings)
	{
		const std::string element = fmt::format(
			"<element name='{}'><data type='{}'><param name='minInclusive'>{}</param><param name='maxInclusive'>{}</param></data></element>",
			setting.name, setting.isWhole ? "integer" : "decimal", show(setting.minimum), show(setting.maximum));
		schema += setting.fallback ? "<optional>" + element + "</optional>" : element;
	}
	return schema.empty() ? "<empty/>" : schema;
}

} // namespace maniple
