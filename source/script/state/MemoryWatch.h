#pragma once

#include "script/values/ObjectInspector.h"
#include "script/values/VisitedObjects.h"

namespace maniple
{

/// Tells whether a component has changed, from fingerprints of the memory that it was hashed from. It sees every write,
/// whoever makes it, because it reads that memory again. It needs `CanAccessObjectsDirectly`.
///
/// A component's blocks are listed holders first. So while the earlier blocks are as they were, the start of the next
/// is still in use. Its end may not be, and therefore no block crosses a page of memory.
class MemoryWatch
{
public:
	/// Adjacent 64-bit words.
	struct Block
	{
		static constexpr unsigned CountBits = 10;

		const std::uint64_t* Start() const
		{
			// NOLINTNEXTLINE(performance-no-int-to-ptr): packing the address keeps a block at 16 bytes.
			return reinterpret_cast<const std::uint64_t*>((place >> CountBits) * sizeof(std::uint64_t));
		}

		std::size_t Count() const { return place & ((1U << CountBits) - 1); }

		std::uint64_t place = 0; ///< The number of the first word, and below that the count of words.
		std::uint64_t fingerprint = 0;
	};

	explicit MemoryWatch(const RealmScope& scope);

	/// Blocks are of use only while this number stays the same. It rises when the collector moves old objects.
	std::uint64_t GetEpoch() const { return collections.get().epoch; }

	/// Blocks hold addresses of shapes and strings. A full collection can give those to others, so blocks outlast one
	/// only if they are unchanged when it begins.
	std::uint64_t CountFullCollections() const { return collections.get().full; }

	std::uint64_t CountNurseryCollections() const { return collections.get().ofNursery; }

	/// Ends the epoch if a prototype has gained or lost a `Serialize` or a name, which no block shows.
	void CheckPrototypes(const RealmScope& scope, const ObjectInspector& inspector);

	/// Appends the blocks of a component, and of the objects that were `visited` in writing it. It appends none if one
	/// of them is of a kind that cannot be watched.
	void Add(const RealmScope& scope, const ObjectInspector& inspector, JS::HandleObject component,
		const VisitedObjects& visited, std::vector<Block>& blocks);

	/// Whether `blocks` are this component's, and all are as they were.
	[[gnu::always_inline]] static bool IsUnchanged(const JSObject* component, std::span<const Block> blocks)
	{
		if (blocks.empty() || static_cast<const void*>(blocks.front().Start()) != component)
			return false;
		for (const Block& block : blocks) // NOLINT(readability-use-anyofallof): its unrolled loop is not inlined.
			if (FingerprintOf(block) != block.fingerprint)
				return false;
		return true;
	}

	/// A block, and how many come before it in its component.
	struct RankedBlock
	{
		Block block;
		std::uint32_t rank = 0;
	};

	/// Joins the blocks of many components, which must be unchanged, into fewer and longer ones. Those are far quicker
	/// to check. They take in gaps of up to `gapWords`, so one may differ where no component does.
	static std::vector<Block> Join(std::vector<RankedBlock> ranked, std::size_t gapWords);

	/// For the result of `Join`. The same components must still exist.
	static bool AreUnchanged(std::span<const Block> joined);

private:
	static constexpr std::uint64_t PageWords = 4096 / sizeof(std::uint64_t);

	/// Each sample costs time in every hash, and a mod can give every component a prototype of its own.
	static constexpr std::size_t MaxSamples = 1000;

	/// What an object holds besides its slots and elements.
	enum class Holds : std::uint8_t
	{
		Nothing,
		View,
		Bytes,
		MapEntries,
		SetEntries,
		Unknown ///< It cannot be watched.
	};

	struct Collections
	{
		std::uint64_t epoch = 1;
		std::uint64_t full = 0;
		std::uint64_t ofNursery = 0;

		void trace(JSTracer* tracer) // NOLINT(readability-identifier-naming): SpiderMonkey calls it.
		{
			++(tracer->isTenuringTracer() ? ofNursery : tracer->isMarkingTracer() ? full : epoch);
		}
	};

	struct Family
	{
		Holds holds = Holds::Unknown;
		bool hasSample = false; ///< If so, no other family can get its address.
	};

	/// A blank object stands for all that have its prototype.
	struct Sample
	{
		ScriptValue blank;
		std::string treatment;
	};

	class Lister;

	/// 64 bits, mixed by folded products as in the state's own hash. It may read past the end of an allocation.
	[[gnu::no_sanitize_address]] static std::uint64_t FingerprintOf(const Block& block)
	{
		using Word [[gnu::may_alias]] = std::uint64_t;
		// No JS value or address has these top bits, so none can make a factor zero.
		constexpr std::uint64_t Key = 0xFFFF'A076'1D64'78BD;
		constexpr std::uint64_t Seed = 0xFFFF'9E37'79B9'7F4B;
		constexpr std::size_t ManyWords = 48;
		const Word* words = block.Start();
		const std::size_t count = block.Count();
		if (count > ManyWords) [[unlikely]]
			return Digest::Of({reinterpret_cast<const char*>(words), count * sizeof(Word)}).low;
		const auto fold = [](std::uint64_t a, std::uint64_t b) {
#ifdef __SIZEOF_INT128__
			const __uint128_t product = static_cast<__uint128_t>(a) * b;
			return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
#else
			const std::array pair{a, b};
			return Digest::Of({reinterpret_cast<const char*>(pair.data()), sizeof pair}).low;
#endif
		};
		std::uint64_t mixed = count % 2 == 0 ? Seed : fold(words[0] ^ Key, Seed);
		for (std::size_t i = count % 2; i < count; i += 2)
			mixed = fold(words[i] ^ Key, words[i + 1] ^ mixed);
		return mixed;
	}

	void ForgetStaleFamilies();
	void Learn(const RealmScope& scope, const ObjectInspector& inspector, JS::HandleObject object);

	JS::PersistentRooted<Collections> collections;
	bool readsTables = false; ///< Whether Maps and Sets are laid out as ObjectMemory.h assumes.
	const void* noElements = nullptr; ///< The storage that all objects share which have never had an element.
	const JSClass* plainClass = nullptr;

	Collections learntIn; ///< The time of the next two members.
	boost::unordered_flat_map<const void*, Family> families; ///< By `memory::FamilyOf`.
	std::vector<Sample> samples;
};

} // namespace maniple
