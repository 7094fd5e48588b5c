#pragma once

#include "serialization/Bytes.h"
#include "serialization/HashTree.h"

#include <array>
#include <optional>

namespace maniple
{

/// The numbers are in released files: only add to them.
enum class ColumnType : std::uint8_t
{
	Int8 = 0,
	Uint8 = 1,
	Int16 = 2,
	Uint16 = 3,
	Int32 = 4,
	Uint32 = 5,
	Float32 = 6
};

/// The name that scripts use for each `ColumnType`.
constexpr std::array<std::string_view, 7> ColumnTypeNames{
	"int8", "uint8", "int16", "uint16", "int32", "uint32", "float32"};

constexpr std::size_t WidthOf(ColumnType type)
{
	return type < ColumnType::Int16 ? 1 : type < ColumnType::Int32 ? 2 : 4;
}

/// Calls `visit` with a zero of the C++ type.
template<class Visit>
auto WithCellType(ColumnType type, const Visit& visit)
{
	switch (type)
	{
	case ColumnType::Int8:
		return visit(std::int8_t{});
	case ColumnType::Uint8:
		return visit(std::uint8_t{});
	case ColumnType::Int16:
		return visit(std::int16_t{});
	case ColumnType::Uint16:
		return visit(std::uint16_t{});
	case ColumnType::Int32:
		return visit(std::int32_t{});
	case ColumnType::Uint32:
		return visit(std::uint32_t{});
	default:
		return visit(float{});
	}
}

/// A page has a row for each id of one range of the hash tree.
constexpr std::uint32_t PageRows = 1U << HashTree::RangeBits;

/// A set of the rows of a page, with one bit for each.
struct RowMask
{
	/// The rows from `begin` up to, but not including, `end`.
	static RowMask Between(std::uint32_t begin, std::uint32_t end)
	{
		const auto below = [](std::uint32_t limit, std::uint32_t start) {
			return limit <= start     ? 0
				: limit >= start + 64 ? ~std::uint64_t{0}
									  : (std::uint64_t{1} << (limit - start)) - 1;
		};
		RowMask mask;
		for (std::uint32_t i = 0; i < 4; ++i)
			mask.words[i] = below(end, 64 * i) & ~below(begin, 64 * i);
		return mask;
	}

	bool Has(std::uint32_t row) const { return (words[row / 64] >> row % 64 & 1) != 0; }
	void Add(std::uint32_t row) { words[row / 64] |= std::uint64_t{1} << row % 64; }
	bool IsEmpty() const { return (words[0] | words[1] | words[2] | words[3]) == 0; }
	bool IsFull() const { return ~(words[0] & words[1] & words[2] & words[3]) == 0; }

	std::uint32_t Count() const
	{
		return static_cast<std::uint32_t>(
			std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) + std::popcount(words[3]));
	}

	RowMask operator~() const { return {{~words[0], ~words[1], ~words[2], ~words[3]}}; }
	RowMask operator&(const RowMask& other) const
	{
		return {{words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2],
			words[3] & other.words[3]}};
	}
	RowMask operator|(const RowMask& other) const { return ~(~*this & ~other); }

	/// Calls `visit(row)`, in rising order.
	template<class Visit>
	void ForEach(const Visit& visit) const
	{
		for (std::uint32_t i = 0; i < 4; ++i)
			for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1)
				visit(64 * i + static_cast<std::uint32_t>(std::countr_zero(rest)));
	}

	bool operator==(const RowMask&) const = default;

	std::array<std::uint64_t, 4> words{};
};

/// Starts each page. The columns follow, and hold zero in every row that is not present. A page is saved and hashed as
/// it lies in memory.
struct PageHeader
{
	RowMask present;
	std::uint32_t firstEntity = 0;
	std::array<std::uint32_t, 7> unused{};
};
static_assert(sizeof(PageHeader) == 64);

/// Copies the header out, because a saved page may be unaligned.
PageHeader ReadPageHeader(const char* page);

struct ColumnField
{
	std::string name;
	ColumnType type = ColumnType::Int32;
	std::size_t offset = 0; ///< In bytes, from the start of the page.

	double Read(const char* page, std::uint32_t row) const;

	/// Converts as a typed array does.
	void Write(char* page, std::uint32_t row, double value) const;

	/// Whether `Write` would keep the value, but for rounding.
	bool Fits(double value) const;
};

struct ColumnLayout
{
	void Add(std::string name, ColumnType type);

	/// Null if there is none.
	const ColumnField* Find(std::string_view name) const;

	std::vector<ColumnField> fields;
	std::size_t pageBytes = sizeof(PageHeader);
};

/// Starts the name of a section that holds pages.
constexpr char ColumnMark = '|';

/// The template of an entity with packed components is not in `TemplateSection`. `KindSection` has a column with a
/// number for each entity, which is an index into the records of `KindListSection`.
constexpr std::string_view KindSection = "@Kind";
constexpr std::string_view KindListSection = "@Kinds";

/// A packed component type in saved state.
struct ColumnSection
{
	/// Reads a section whose name has been read already. Throws `DamagedData`.
	static ColumnSection Read(std::string_view type, ByteReader& in);

	/// Writes all of a section that comes before its pages.
	static void WriteStart(
		ByteWriter& out, std::string_view type, std::uint32_t version, const ColumnLayout& layout, std::size_t pages);

	/// The page for that entity's range, or null.
	const char* FindPage(std::uint32_t entity) const;

	std::string_view type;
	std::uint32_t version = 0;
	ColumnLayout layout;
	std::vector<std::string_view> fieldNames; ///< Views into the saved bytes.
	std::vector<const char*> pages; ///< By rising entity.
};

} // namespace maniple
