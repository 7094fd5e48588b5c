#pragma once

#include "script/engine/Internals.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace maniple
{

/// A garbage-collected list of values, in which an object can also be looked up by address. Unlike a rooted vector, it
/// costs a minor collection nothing once all its values are tenured.
class TracedValues
{
public:
	static constexpr std::uint32_t None = 0xFFFF'FFFF;

	std::uint32_t Add(const JS::Value& value)
	{
		hasYoung = true;
		values.push_back(value);
		return Count() - 1;
	}

	template<class List>
	void AddAll(const List& list)
	{
		hasYoung = true;
		values.insert(values.end(), list.begin(), list.end());
	}

	void Clear()
	{
		values.clear();
		indexed.clear();
		numbers.clear();
	}

	std::uint32_t Count() const { return static_cast<std::uint32_t>(values.size()); }
	const JS::Value& operator[](std::uint32_t place) const { return values[place]; }
	const JS::Value* At(std::uint32_t place) const { return values.data() + place; }
	std::span<const JS::Value> Range(std::uint32_t first, std::uint32_t end) const { return {At(first), At(end)}; }

	/// Lets `Find` give `number` for the object or symbol at `place`.
	void Index(std::uint32_t place, std::uint32_t number)
	{
		indexed.emplace_back(place, number);
		if (!hasMoved)
			numbers[values[place].asRawBits()] = number;
	}

	std::uint32_t Find(const JS::Value& value)
	{
		if (std::exchange(hasMoved, false))
		{
			numbers.clear();
			for (const auto& [place, number] : indexed)
				numbers[values[place].asRawBits()] = number;
		}
		const auto found = numbers.find(value.asRawBits());
		return found == numbers.end() ? None : found->second;
	}

	void trace(JSTracer* tracer) // NOLINT(readability-identifier-naming): SpiderMonkey calls it.
	{
		if (tracer->isTenuringTracer() && !std::exchange(hasYoung, false))
			return;
		for (JS::Value& value : values)
		{
			const JS::Value before = value;
			JS::TraceRoot(tracer, &value, "load-time value");
			hasMoved = hasMoved || value != before;
		}
	}

private:
	std::vector<JS::Value> values;
	std::vector<std::pair<std::uint32_t, std::uint32_t>> indexed;
	boost::unordered_flat_map<std::uint64_t, std::uint32_t> numbers;
	bool hasYoung = false;
	bool hasMoved = false;
};

} // namespace maniple
