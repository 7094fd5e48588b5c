#include "game/view/PackedPlot.h"

#include "simulation/World.h"

namespace maniple
{

PackedField FindPackedColumn(World& world, const std::string& name)
{
	const PackedField field = PackedField::Find(world.GetComponentManager().GetRegistry(), name);
	if (!field.column)
		throw Error("{} is a setting; name a field", name);
	return field;
}

void ReadColumn(const ColumnField& field, const char* page, std::array<float, PageRows>& values)
{
	const auto convert = [&]<class Cell>(Cell) {
		std::array<Cell, PageRows> cells;
		std::memcpy(cells.data(), page + field.offset, sizeof cells);
		std::ranges::transform(cells, values.begin(), [](Cell cell) { return static_cast<float>(cell); });
	};
	WithCellType(field.type, convert);
}

PackedPlot::PackedPlot(const std::array<PackedField, 3>& fields, Frame chosen) : frame(std::move(chosen))
{
	for (std::size_t i = 0; i < fields.size(); ++i)
	{
		PackedPool& pool = *fields[i].pool;
		copies[i] = {*fields[i].column, pool.GetLayout().columns.pageBytes};
		for (const std::uint32_t slab : pool.GetSlabs())
			copies[i].slabs.push_back(pool.Copy(slab));
	}
}

bool PackedPlot::DrawsSameAs(const PackedPlot& other) const
{
	return frame == other.frame && std::ranges::equal(copies, other.copies, [](const Copy& a, const Copy& b) {
		return a.field.offset == b.field.offset && a.slabs == b.slabs;
	});
}

std::vector<const char*> PackedPlot::Copy::ListPages() const
{
	std::vector<const char*> pages;
	for (const StateSnapshot::Piece& slab : slabs)
		for (std::size_t at = 0; at < slab->size(); at += pageBytes)
			pages.push_back(slab->data() + at);
	return pages;
}

std::vector<std::uint8_t> PackedPlot::Draw() const
{
	std::vector<std::uint8_t> pixels(std::size_t{4} * frame.width * frame.height);
	const std::array pages{copies[0].ListPages(), copies[1].ListPages(), copies[2].ListPages()};
	const auto scaleX = static_cast<float>(frame.width / (frame.x1 - frame.x0));
	const auto scaleZ = static_cast<float>(frame.height / (frame.z1 - frame.z0));
	const auto dot = static_cast<float>(frame.dot);
	const float left = static_cast<float>(frame.x0) + (dot - 1) / 2 / scaleX;
	const float top = static_cast<float>(frame.z0) + (dot - 1) / 2 / scaleZ;
	const float right = static_cast<float>(frame.width) - dot + 1;
	const float bottom = static_cast<float>(frame.height) - dot + 1;
	std::array<std::array<float, PageRows>, 3> values{};
	std::array<std::size_t, 3> at{};
	const auto firstOf = [&](std::size_t i) { return ReadPageHeader(pages[i][at[i]]).firstEntity; };
	for (; at[0] < pages[0].size(); ++at[0])
	{
		RowMask rows = ~RowMask();
		for (std::size_t i = 0; i < pages.size(); ++i)
		{
			while (at[i] < pages[i].size() && firstOf(i) < firstOf(0))
				++at[i];
			const bool hasPage = at[i] < pages[i].size() && firstOf(i) == firstOf(0);
			rows = rows & (hasPage ? ReadPageHeader(pages[i][at[i]]).present : RowMask());
		}
		for (std::size_t i = 0; i < pages.size() && !rows.IsEmpty(); ++i)
			ReadColumn(copies[i].field, pages[i][at[i]], values[i]);
		rows.ForEach([&](std::uint32_t row) {
			const float x = (values[0][row] - left) * scaleX;
			const float z = (values[1][row] - top) * scaleZ;
			const float colour = values[2][row];
			if (!(x >= 0 && x < right && z >= 0 && z < bottom && colour >= 0 &&
					colour < static_cast<float>(frame.colours.size())))
				return;
			std::uint8_t* corner =
				&pixels[4 * (std::size_t{static_cast<std::uint32_t>(z)} * frame.width + static_cast<std::uint32_t>(x))];
			for (std::size_t down = 0; down < frame.dot; ++down)
				for (std::size_t across = 0; across < frame.dot; ++across)
					std::memcpy(corner + 4 * (down * frame.width + across),
						&frame.colours[static_cast<std::uint32_t>(colour)], 4);
		});
	}
	return pixels;
}

} // namespace maniple
