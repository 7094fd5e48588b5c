#pragma once

#include "serialization/Format.h"
#include "serialization/HashTree.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// Makes either the bytes of a save or a hash tree, from one and the same walk over the state. The walk goes type by
/// type, and in a type by ascending entity; each component is one value.
class StateWriter
{
public:
	enum class Purpose
	{
		Save,
		Hash,
		HashWithLeaves
	};

	explicit StateWriter(Purpose chosen) : purpose(chosen) {}

	/// In a save, objects are shared between components. In a hash, each component stands alone.
	bool IsSave() const { return purpose == Purpose::Save; }

	void BeginType(std::string_view name, std::uint32_t version);
	void EndType();

	/// For a hash: a type whose ranges were hashed elsewhere. One with no range is left out.
	void Join(std::string_view name, std::vector<HashTree::Range> ranges);
	void Join(HashTree::Type whole) { tree.types.push_back(std::move(whole)); }

	void BeginComponent(std::uint32_t entity)
	{
		if (entity >= boundary) [[unlikely]]
			CrossBoundary(entity);
		out.Put(entity);
	}

	void PutLayout(const Layout& layout)
	{
		if (IsSave())
			PutNumberedLayout(layout);
		else
			out.Put(layout.GetDigest().low);
	}

	ByteWriter& Out() { return out; }

	/// The writer can then begin another save.
	std::string FinishSave();
	HashTree FinishHash();

private:
	struct DigestHash
	{
		std::size_t operator()(const Digest& digest) const { return static_cast<std::size_t>(digest.low); }
	};

	void CrossBoundary(std::uint32_t entity);
	void CloseLeaf();
	void CloseRange();
	void PutNumberedLayout(const Layout& layout);

	Purpose purpose;
	ByteWriter out;
	std::uint32_t boundary = 0; ///< The first entity that needs more than its id written.
	HashTree::Type type;
	std::uint32_t typeVersion = 0;
	bool typeStarted = false;
	std::size_t leafStart = 0;
	HashTree tree;
	boost::unordered_flat_map<Digest, std::uint32_t, DigestHash> layoutNumbers;
};

} // namespace maniple
