#pragma once

#include "simulation/packed/PackedField.h"

namespace maniple
{

/// Hands a script some packed fields as dense arrays, a batch of entities at a time, and takes its changes back.
/// The arrays are copies, which lets a script see no gaps, and change nothing that it has not declared.
class BulkQuery
{
public:
	/// The most entities in a batch. A batch of a few fields then stays in the fastest cache.
	static constexpr std::size_t BatchRows = 8 * PageRows;

	/// The entities to visit: those from `first` to before `end` whose page number modulo `share` is `phase`.
	struct Reach
	{
		EntityId first = 0;
		EntityId end = 0;
		std::uint32_t share = 1;
		std::uint32_t phase = 0;
	};

	/// Each field is "Type.name", and a read may also be "entity". Throws if one is wrong.
	BulkQuery(const Registry& registry, const std::vector<std::string>& reads, const std::vector<std::string>& writes);

	/// For each array, the name of its element type. Each has `BatchRows` times 8 bytes of the scratch space.
	std::vector<std::string> ListTypes() const;

	bool Writes() const { return arrays.back().isWritten; }

	/// Fills the arrays with the first batch that is left, takes that from `left`, and returns its size.
	std::uint32_t Load(const PackedStore& store, Reach& left, std::span<std::uint8_t> scratch);

	/// Takes back the batch. Only pages whose values differ count as changed.
	void Store(std::span<std::uint8_t> scratch);

private:
	struct Array
	{
		PackedField field; ///< If it has no pool, the array holds the entity ids.
		bool isWritten = false;
	};

	struct Page
	{
		std::size_t number = 0;
		std::size_t count = 0;
		RowMask mask;
		std::array<std::uint8_t, PageRows> rows{}; ///< Not filled in for a whole page.
	};

	char* ArrayIn(std::span<std::uint8_t> scratch, std::size_t index) const;
	static void LoadPage(const PackedStore& store, const PackedField& field, const Page& page, char*& out);

	std::vector<Array> arrays;
	std::vector<const PackedPool*> pools;
	std::vector<Page> batch;
};

} // namespace maniple
