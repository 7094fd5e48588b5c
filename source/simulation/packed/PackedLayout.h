#pragma once

#include "serialization/Columns.h"

namespace maniple
{

/// A number in a packed component's template. It is shared, and not saved, so a change reaches living entities.
struct PackedSetting
{
	std::string name;
	double minimum = -1e9;
	double maximum = 1e9;
	std::optional<double> fallback; ///< Without one, templates must give it.
	bool isWhole = false;
};

/// A component type that is held as one column a field, and has no code of its own: systems and bulk rules act on it.
struct PackedLayout
{
	/// What a new component's field holds: a setting, if one is named, and else the number.
	struct Initial
	{
		std::string setting;
		double number = 0;
	};

	void AddField(std::string field, ColumnType type, Initial initial);

	/// The place among the settings, if there is one of that name.
	std::optional<std::size_t> FindSetting(std::string_view setting) const;

	/// The names of the fields, and then of the settings.
	std::vector<std::string> ListNames() const;

	/// RELAX NG for the settings.
	std::string MakeSchema() const;

	std::string name;
	std::optional<std::uint32_t> key; ///< The `NativeKey` of a type that C++ declares.
	ColumnLayout columns;
	std::vector<Initial> initials; ///< By field.
	std::vector<PackedSetting> settings;
};

} // namespace maniple
