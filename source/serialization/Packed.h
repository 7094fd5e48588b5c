#pragma once

#include <bit>
#include <type_traits>
#include <vector>

namespace maniple
{

/// A long list that is saved and hashed as one run of bytes, at the speed of a copy. A diff names a byte in it, and not
/// an element. Its elements are integers, or structs of them with no padding.
template<class T>
struct Packed : std::vector<T>
{
	static_assert(std::has_unique_object_representations_v<T> && std::endian::native == std::endian::little);

	using std::vector<T>::vector;
};

template<class T>
constexpr bool IsPacked = false;
template<class T>
constexpr bool IsPacked<Packed<T>> = true;

} // namespace maniple
