#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <string>
#include <type_traits>
#include <vector>

namespace maniple
{

/// Marks a member as a cache: it is rebuilt from the template or from saved fields, so it is not saved or hashed.
template<class T>
class Derived
{
public:
	Derived& operator=(T changed)
	{
		value = std::move(changed);
		return *this;
	}

	T& operator*() { return value; }
	const T& operator*() const { return value; }
	T* operator->() { return &value; }
	const T* operator->() const { return &value; }

private:
	T value{};
};

template<class T>
concept HasFieldList = boost::describe::has_describe_members<T>::value;

template<HasFieldList T>
using FieldsOf = boost::describe::describe_members<T, boost::describe::mod_public>;

/// Calls `visit(name, member)` for each listed field.
template<class T, class Visit>
void ForEachField(T& object, Visit visit)
{
	boost::mp11::mp_for_each<FieldsOf<std::remove_const_t<T>>>(
		[&](auto field) { visit(field.name, object.*field.pointer); });
}

template<class T>
constexpr bool IsVector = false;
template<class T>
constexpr bool IsVector<std::vector<T>> = true;

namespace detail
{

template<class T>
constexpr bool HoldsNoState = std::is_empty_v<T>;
template<class T>
constexpr bool HoldsNoState<Derived<T>> = true;

/// Stand-ins for the members of a struct in an aggregate initialiser. They are never evaluated.
struct AnyMember
{
	template<class T>
	operator T() const;
};

struct StatelessMember
{
	template<class T, std::enable_if_t<HoldsNoState<T>, int> = 0>
	operator T() const;

	/// Declared, so that the initialiser fails here instead of moving on into the member's own members.
	template<class T, std::enable_if_t<!HoldsNoState<T>, int> = 0>
	operator T() const = delete;
};

template<class T, class... Members>
concept Initialisable = requires
{
	T{Members{}...};
};

template<class T, class... Before>
constexpr std::size_t CountStatefulMembers()
{
	if constexpr (Initialisable<T, Before..., AnyMember>)
		return CountStatefulMembers<T, Before..., AnyMember>() + (Initialisable<T, Before..., StatelessMember> ? 0 : 1);
	else
		return 0;
}

} // namespace detail

/// Whether each member of a struct is either in its field list or `Derived`.
template<class T>
concept ListsEveryMember = HasFieldList<T> && std::is_aggregate_v<T> && detail::CountStatefulMembers<T>()
== boost::mp11::mp_size<FieldsOf<T>>::value;

} // namespace maniple

/// Lists the fields of a plain struct, so that it can be saved and passed to scripts. Write it in the struct's
/// namespace.
#define MANIPLE_FIELDS(Type, ...) BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))
