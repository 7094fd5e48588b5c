#pragma once

#include "script/engine/Internals.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// The objects that a walk has visited, numbered in order. It follows them when the collector moves them.
class VisitedObjects
{
public:
	static constexpr std::uint32_t None = 0xFFFF'FFFF;

	struct Entry
	{
		JSObject* object;
		std::uint32_t parent; ///< The object in which it was found, for the path in an error.
		std::uint32_t position; ///< Its index among the parent's properties and items.
	};

	/// Returns the object's number if it was visited before. Otherwise it adds the object, and returns `None`.
	std::uint32_t FindOrAdd(const Entry& entry)
	{
		// Most components hold a handful of objects, and for those a scan beats any table.
		if (entries.size() > ScanLimit)
			return FindOrAddByAddress(entry);
		for (std::uint32_t number = 0; number < entries.size(); ++number)
			if (entries[number].object == entry.object)
				return number;
		entries.push_back(entry);
		return None;
	}

	/// The object's number, or `None`.
	std::uint32_t Find(JSObject* object)
	{
		const std::uint32_t number = FindOrAdd({object, None, 0});
		if (number == None)
			entries.pop_back();
		return number;
	}

	/// Gives an object the next number, whether or not it has one. It may not be found by that number.
	void Add(const Entry& entry) { entries.push_back(entry); }

	/// Reserves room for a save, which numbers every object of the world.
	void ExpectMany();

	void Clear()
	{
		entries.clear();
		indexed = false;
	}

	std::uint32_t Count() const { return static_cast<std::uint32_t>(entries.size()); }
	const Entry& operator[](std::uint32_t number) const { return entries[number]; }

	void Trace(JSTracer* tracer);

private:
	static constexpr std::size_t ScanLimit = 16;

	/// Numbers are stored in pages, by their objects' addresses. A walk visits neighbours together, so the pages stay
	/// in the cache where a hash table would not.
	static constexpr std::size_t PageBytes = 16384;
	static constexpr std::size_t SmallestObject = 3 * sizeof(void*);
	using Page = std::array<std::uint32_t, PageBytes / SmallestObject + 1>;

	std::uint32_t FindOrAddByAddress(const Entry& entry);
	std::uint32_t& NumberAt(const JSObject* object);

	std::vector<Entry> entries;
	boost::unordered_flat_map<std::uintptr_t, std::unique_ptr<Page>> pages;
	std::uintptr_t lastIndex = 0;
	Page* lastPage = nullptr;
	bool indexed = false;
};

} // namespace maniple
