#pragma once

#include "simulation/packed/PackedField.h"

namespace maniple
{

/// A picture of packed entities as dots. It works from a copy of their pages, so it can be drawn while the game goes
/// on.
class PackedPlot
{
public:
	struct Frame
	{
		double x0 = 0, z0 = 0, x1 = 0, z1 = 0;
		std::uint32_t width = 0, height = 0;
		std::uint32_t dot = 1; ///< Pixels a side.
		std::vector<std::uint32_t> colours; ///< 0xAABBGGRR, indexed by the value of the colour field.

		bool operator==(const Frame&) const = default;
	};

	/// `fields` are the x field, the z field and the colour field.
	PackedPlot(const std::array<PackedField, 3>& fields, Frame chosen);

	/// Four bytes a pixel, in rows by rising z.
	std::vector<std::uint8_t> Draw() const;

	const Frame& GetFrame() const { return frame; }

	/// Whether both plots have the same frame and the same pages, so that drawing again is needless.
	bool DrawsSameAs(const PackedPlot& other) const;

private:
	/// A snapshot of the pool that holds one field.
	struct Copy
	{
		ColumnField field;
		std::size_t pageBytes = 0;
		std::vector<StateSnapshot::Piece> slabs;

		/// The pages in use, by rising id.
		std::vector<const char*> ListPages() const;
	};

	std::array<Copy, 3> copies;
	Frame frame;
};

/// The field that is named as "Type.field". Throws if there is none, or if that is a setting.
PackedField FindPackedColumn(World& world, const std::string& name);

/// Converts one field of all the rows of a page to floats.
void ReadColumn(const ColumnField& field, const char* page, std::array<float, PageRows>& values);

} // namespace maniple
