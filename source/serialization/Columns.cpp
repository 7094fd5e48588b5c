#include "serialization/Columns.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace maniple
{

PageHeader ReadPageHeader(const char* page)
{
	PageHeader header;
	std::memcpy(static_cast<void*>(&header), page, sizeof header);
	return header;
}

double ColumnField::Read(const char* page, std::uint32_t row) const
{
	return WithCellType(type, [&](auto cell) {
		std::memcpy(&cell, page + offset + row * sizeof cell, sizeof cell);
		return static_cast<double>(cell);
	});
}

void ColumnField::Write(char* page, std::uint32_t row, double value) const
{
	WithCellType(type, [&]<class Cell>(Cell cell) {
		if constexpr (std::is_floating_point_v<Cell>)
			cell = std::isnan(value) ? std::numeric_limits<Cell>::quiet_NaN() : static_cast<Cell>(value);
		else if (std::isfinite(value))
			cell = static_cast<Cell>(static_cast<std::int64_t>(std::fmod(value, 0x1p32)));
		EncodePlain(page + offset + row * sizeof cell, cell);
	});
}

bool ColumnField::Fits(double value) const
{
	return WithCellType(type, [&]<class Cell>(Cell) {
		return value >= std::numeric_limits<Cell>::lowest() && value <= std::numeric_limits<Cell>::max();
	});
}

void ColumnLayout::Add(std::string name, ColumnType type)
{
	fields.push_back({std::move(name), type, pageBytes});
	pageBytes += PageRows * WidthOf(type);
}

const ColumnField* ColumnLayout::Find(std::string_view name) const
{
	const auto found = std::ranges::find(fields, name, &ColumnField::name);
	return found == fields.end() ? nullptr : &*found;
}

ColumnSection ColumnSection::Read(std::string_view type, ByteReader& in)
{
	constexpr std::uint32_t MaxFields = 1024;
	ColumnSection section{type, in.GetVarint32()};
	const std::uint32_t fields = in.GetVarint32();
	for (std::uint32_t i = 0; i < fields; ++i)
	{
		const std::string_view name = section.fieldNames.emplace_back(in.GetText());
		const auto cell = in.Get<ColumnType>();
		if (cell > ColumnType::Float32 || fields > MaxFields)
			throw DamagedData("a packed field is of no known kind");
		section.layout.Add(std::string(name), cell);
	}
	for (std::uint32_t left = in.GetVarint32(); left > 0; --left)
	{
		const char* page = in.GetBytes(section.layout.pageBytes).data();
		const std::uint32_t first = ReadPageHeader(page).firstEntity;
		if (first % PageRows != 0 ||
			(!section.pages.empty() && first <= ReadPageHeader(section.pages.back()).firstEntity))
			throw DamagedData("entities are out of order");
		section.pages.push_back(page);
	}
	return section;
}

void ColumnSection::WriteStart(
	ByteWriter& out, std::string_view type, std::uint32_t version, const ColumnLayout& layout, std::size_t pages)
{
	out.PutText(ColumnMark + std::string(type));
	out.PutVarint(version);
	out.PutVarint(layout.fields.size());
	for (const ColumnField& field : layout.fields)
	{
		out.PutText(field.name);
		out.Put(field.type);
	}
	out.PutVarint(pages);
}

const char* ColumnSection::FindPage(std::uint32_t entity) const
{
	const auto rangeOf = [](const char* page) { return ReadPageHeader(page).firstEntity / PageRows; };
	const auto found = std::ranges::lower_bound(pages, entity / PageRows, {}, rangeOf);
	return found != pages.end() && rangeOf(*found) == entity / PageRows ? *found : nullptr;
}

} // namespace maniple
