#include "script/state/MemoryWatch.h"

#include "script/engine/LayoutCheck.h"
#include "script/engine/ObjectMemory.h"

#include <js/PropertyDescriptor.h>
#include <js/Proxy.h>

namespace maniple
{
namespace
{

/// All that its prototypes decide about how a plain object is written. Empty if asking would run a script.
std::string DescribeTreatment(const RealmScope& scope, const ObjectInspector& inspector, JS::HandleObject blank)
{
	JS::Rooted<mozilla::Maybe<JS::PropertyDescriptor>> found(scope.cx);
	for (JS::RootedObject link(scope.cx, blank); link && found.isNothing();)
	{
		if (js::IsProxy(link))
			return {};
		scope.Check(
			JS_GetOwnPropertyDescriptor(scope.cx, link, "Serialize", &found) && JS_GetPrototype(scope.cx, link, &link));
	}
	if (found.isSome() && !found->isDataDescriptor())
		return {};
	const ObjectClass type = inspector.Classify(blank);
	const JS::Value method = inspector.FindSerialize(blank);
	return fmt::format("{} {} {} {}", static_cast<int>(type.kind), method.isNull(), method.isObject(), type.name);
}

} // namespace

/// Appends the blocks of one component, with no fingerprints so far. No collection may run meanwhile.
class MemoryWatch::Lister
{
public:
	Lister(const MemoryWatch& owner, std::vector<Block>& target) : watch(owner), blocks(target), first(target.size()) {}

	/// Returns whether the object can be watched.
	bool AddObject(JSObject* object, Holds holds)
	{
		// A typed array's own properties could hide those by which it is written.
		if (holds == Holds::Unknown || (holds == Holds::View && memory::HasProperties(object)))
			return false;
		const std::optional<std::uint32_t> inUse = memory::CountSlots(object);
		if (!inUse)
			return false;
		const JS::shadow::Object& header = memory::Of(object);
		const std::size_t count = std::max<std::size_t>(*inUse, JSCLASS_RESERVED_SLOTS(JS::GetClass(object)));
		const std::size_t fixed = std::min<std::size_t>(count, header.numFixedSlots());
		AddMemory(&header, header.fixedSlots());
		AddValues({header.fixedSlots(), fixed});
		AddValues({header.slots, count - fixed});
		if (const std::span<const JS::Value> elements = memory::ElementsOf(object); elements.data() != watch.noElements)
		{
			AddMemory(elements.data() - memory::ElementsHeaderValues, elements.data());
			AddValues(elements);
		}
		if (holds == Holds::Bytes)
			AddBytes(object);
		else if (holds == Holds::MapEntries || holds == Holds::SetEntries)
			AddEntries(memory::TableOf(object), holds == Holds::MapEntries ? 2 : 1);
		return true;
	}

	void Finish()
	{
		// Once the nursery is collected, another string can come to have the same address.
		if (holdsYoungText)
			AddMemory(&watch.collections.get().ofNursery, &watch.collections.get().ofNursery + 1);
		for (Block& block : std::span(blocks).subspan(first))
			block.fingerprint = FingerprintOf(block);
	}

private:
	void AddMemory(const void* begin, const void* end)
	{
		constexpr std::uint64_t WordBytes = sizeof(std::uint64_t);
		if (begin == end)
			return;
		const std::uint64_t last = (reinterpret_cast<std::uintptr_t>(end) + WordBytes - 1) / WordBytes;
		for (std::uint64_t word = reinterpret_cast<std::uintptr_t>(begin) / WordBytes; word < last; word = nextWord)
		{
			const std::uint64_t count = std::min(last - word, PageWords - word % PageWords);
			if (word == nextWord && word % PageWords != 0)
				blocks.back().place += count;
			else
				blocks.push_back({word << Block::CountBits | count});
			nextWord = word + count;
		}
	}

	void NoteText(std::span<const JS::Value> values)
	{
		for (const JS::Value& value : values)
			if ((value.isString() || value.isBigInt()) && js::gc::IsInsideNursery(value.toGCThing()))
				holdsYoungText = true;
	}

	void AddValues(std::span<const JS::Value> values)
	{
		AddMemory(values.data(), values.data() + values.size());
		NoteText(values);
	}

	void AddBytes(JSObject* buffer)
	{
		std::size_t size = 0;
		bool shared = false;
		std::uint8_t* data = nullptr;
		JS::GetArrayBufferLengthAndData(buffer, &size, &shared, &data);
		AddMemory(data, data + size);
	}

	void AddEntries(const memory::Table& table, std::size_t width)
	{
		AddMemory(&table, &table + 1);
		AddMemory(table.entries, table.entries + table.count * (width + 1));
		for (std::size_t i = 0; i < table.count; ++i)
			NoteText(table.At(i, width));
	}

	const MemoryWatch& watch;
	std::vector<Block>& blocks;
	const std::size_t first;
	std::uint64_t nextWord = 0; ///< The one after the last block.
	bool holdsYoungText = false;
};

MemoryWatch::MemoryWatch(const RealmScope& scope) :
	collections(scope.cx), readsTables(CanReadTablesDirectly(scope.realm))
{
	const JSObject* plain = scope.Check(JS_NewPlainObject(scope.cx));
	noElements = memory::ElementsOf(plain).data();
	plainClass = JS::GetClass(plain);
}

std::vector<MemoryWatch::Block> MemoryWatch::Join(std::vector<RankedBlock> ranked, std::size_t gapWords)
{
	std::ranges::stable_sort(ranked, {}, [](const RankedBlock& each) { return each.block.place; });
	std::size_t count = 0;
	std::uint64_t begin = 0;
	std::uint64_t end = 0;
	for (const RankedBlock& each : ranked)
	{
		const std::uint64_t word = each.block.place >> Block::CountBits;
		const bool isNew = count == 0 || word > end + gapWords || word / PageWords != begin / PageWords;
		const std::uint32_t rank = isNew ? each.rank : std::min(each.rank, ranked[count - 1].rank);
		end = std::max(end, word + each.block.Count());
		begin = isNew ? word : begin;
		count += isNew ? 1 : 0;
		ranked[count - 1] = {{begin << Block::CountBits | (end - begin)}, rank};
	}
	ranked.resize(count);
	// By the time that a joined block is read, the holders of its first-ranked part have been checked. So that part is
	// in use, and its page of memory can be read.
	std::ranges::stable_sort(ranked, {}, &RankedBlock::rank);
	std::vector<Block> joined;
	joined.reserve(count);
	for (const RankedBlock& each : ranked)
		joined.push_back({each.block.place, FingerprintOf(each.block)});
	return joined;
}

bool MemoryWatch::AreUnchanged(std::span<const Block> joined)
{
	constexpr std::size_t Ahead = 4;
	constexpr std::size_t LineWords = 8;
	constexpr std::size_t StepWords = 4 * LineWords;
	for (std::size_t i = 0; i < joined.size(); ++i)
	{
		// The processor's own prefetching starts afresh in each page. A few lines of each coming block set it going.
		for (std::size_t step = 0; step < Ahead; ++step)
			if (const std::size_t later = i + Ahead - step; later < joined.size())
				for (std::size_t word = step * StepWords;
					 word < std::min(joined[later].Count(), (step + 1) * StepWords); word += LineWords)
					__builtin_prefetch(joined[later].Start() + word, 0, 2);
		if (FingerprintOf(joined[i]) != joined[i].fingerprint)
			return false;
	}
	return true;
}

void MemoryWatch::ForgetStaleFamilies()
{
	if (std::exchange(learntIn.full, CountFullCollections()) != CountFullCollections())
	{
		boost::unordered::erase_if(families, [](const auto& entry) { return !entry.second.hasSample; });
		// Many of them may stand for objects that are gone.
		collections.get().epoch += samples.size() >= MaxSamples ? 1 : 0;
	}
	if (std::exchange(learntIn.epoch, GetEpoch()) == GetEpoch())
		return;
	families.clear();
	samples.clear();
}

void MemoryWatch::CheckPrototypes(const RealmScope& scope, const ObjectInspector& inspector)
{
	ForgetStaleFamilies();
	for (const Sample& sample : samples)
		if (DescribeTreatment(scope, inspector, JS::RootedObject(scope.cx, scope.ObjectOf(sample.blank))) !=
			sample.treatment)
			++collections.get().epoch;
}

void MemoryWatch::Learn(const RealmScope& scope, const ObjectInspector& inspector, JS::HandleObject object)
{
	Holds holds = Holds::Unknown;
	Sample sample;
	if (JS::GetClass(object) == plainClass && samples.size() < MaxSamples)
	{
		JS::RootedObject prototype(scope.cx);
		scope.Check(JS_GetPrototype(scope.cx, object, &prototype));
		const JS::RootedObject blank(scope.cx, scope.Check(JS_NewObjectWithGivenProto(scope.cx, nullptr, prototype)));
		sample = {scope.Wrap(JS::ObjectValue(*blank)), DescribeTreatment(scope, inspector, blank)};
		holds = sample.treatment.empty() ? Holds::Unknown : Holds::Nothing;
	}
	else if (JS::GetClass(object) != plainClass)
	{
		const ObjectClass type = inspector.Classify(object);
		const std::array<std::pair<ObjectKind, Holds>, 5> known{{{ObjectKind::Array, Holds::Nothing},
			{ObjectKind::View, Holds::View}, {ObjectKind::ArrayBuffer, Holds::Bytes},
			{ObjectKind::Map, readsTables ? Holds::MapEntries : Holds::Unknown},
			{ObjectKind::Set, readsTables ? Holds::SetEntries : Holds::Unknown}}};
		for (const auto& [kind, held] : known)
			if (type.kind == kind && type.name.empty() && type.refusal.empty())
				holds = held;
	}
	ForgetStaleFamilies();
	families.emplace(memory::FamilyOf(object), Family{holds, !sample.treatment.empty()});
	if (!sample.treatment.empty())
		samples.push_back(std::move(sample));
}

void MemoryWatch::Add(const RealmScope& scope, const ObjectInspector& inspector, JS::HandleObject component,
	const VisitedObjects& visited, std::vector<Block>& blocks)
{
	const std::size_t first = blocks.size();
	while (true)
	{
		ForgetStaleFamilies();
		Lister lister(*this, blocks);
		// The component is the first visited object, unless it saves nothing.
		JSObject* object = component;
		auto family = families.find(memory::FamilyOf(object));
		for (std::uint32_t next = 1; family != families.end() && lister.AddObject(object, family->second.holds); ++next)
		{
			if (next >= visited.Count())
				return lister.Finish();
			object = visited[next].object;
			family = families.find(memory::FamilyOf(object));
		}
		blocks.resize(first);
		if (family != families.end())
			return;
		// This can set off a collection, so the list is begun anew.
		Learn(scope, inspector, JS::RootedObject(scope.cx, object));
	}
}

} // namespace maniple
