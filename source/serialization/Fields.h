#pragma once

#include "maths/Fixed.h"
#include "serialization/FieldList.h"
#include "serialization/Packed.h"
#include "serialization/StateGraph.h"
#include "serialization/StateWriter.h"

#include <cstring>
#include <utility>

/// Saves, hashes and loads native values, from their field lists.
namespace maniple
{

/// `size_t` is `unsigned long`, whose width depends on the CPU. So 64-bit fields are declared with these.
using Int64 = long long;
using UInt64 = unsigned long long;

template<class T>
concept SavableInteger = boost::mp11::mp_contains<boost::mp11::mp_list<std::int8_t, std::uint8_t, std::int16_t,
													  std::uint16_t, std::int32_t, std::uint32_t, Int64, UInt64>,
	T>::value;

/// Whether a type has the same bytes on every machine, and is saved whole: no float, `size_t`, pointer or forgotten
/// member.
template<class T>
constexpr bool IsSavable()
{
	if constexpr (IsPacked<T>)
		return true;
	else if constexpr (IsVector<T>)
		return IsSavable<typename T::value_type>();
	else if constexpr (std::is_enum_v<T>)
		return IsSavable<std::underlying_type_t<T>>();
	else if constexpr (ListsEveryMember<T>)
	{
		bool all = true;
		boost::mp11::mp_for_each<FieldsOf<T>>([&](auto field) {
			all = all && IsSavable<std::remove_reference_t<decltype(std::declval<T&>().*field.pointer)>>();
		});
		return all;
	}
	else
		return SavableInteger<T> || std::is_same_v<T, bool> || std::is_same_v<T, Fixed> ||
			std::is_same_v<T, std::string>;
}

template<HasFieldList T>
const Layout& LayoutOf()
{
	static const Layout layout = [] {
		std::vector<std::string_view> names;
		boost::mp11::mp_for_each<FieldsOf<T>>([&](auto field) { names.emplace_back(field.name); });
		return Layout(names);
	}();
	return layout;
}

template<class T>
void WriteNative(StateWriter& writer, const T& value)
{
	static_assert(IsSavable<T>(),
		"List each member or mark it Derived<>, and use no float, size_t or pointer in the list: use Fixed, a sized "
		"integer (Int64 for 64 bits) or an EntityId");
	ByteWriter& out = writer.Out();
	if constexpr (std::is_same_v<T, bool>)
		out.Put(value ? Tag::True : Tag::False);
	else if constexpr (std::is_enum_v<T>)
		WriteNative(writer, static_cast<std::underlying_type_t<T>>(value));
	else if constexpr (SavableInteger<T>)
	{
		char* at = out.Reserve(MaxNumberBytes);
		const Tag wide = std::in_range<Int64>(value) ? Tag::Int64 : Tag::UInt64;
		out.Commit(std::in_range<std::int32_t>(value) ? EncodeInt32(at, static_cast<std::int32_t>(value))
													  : EncodePlain(EncodePlain(at, wide), static_cast<Int64>(value)));
	}
	else if constexpr (std::is_same_v<T, Fixed>)
		out.Commit(EncodePlain(EncodePlain(out.Reserve(MaxNumberBytes), Tag::Fixed), value.Raw()));
	else if constexpr (std::is_same_v<T, std::string>)
		PutTagged(out, Tag::Utf8, value);
	else if constexpr (IsPacked<T>)
		PutTagged(out, Tag::Bytes, {reinterpret_cast<const char*>(value.data()), value.size() * sizeof(value[0])});
	else if constexpr (IsVector<T>)
	{
		out.Put(Tag::List);
		out.PutVarint(value.size());
		for (const auto& item : value)
			WriteNative<typename T::value_type>(writer, item);
	}
	else if constexpr (HasFieldList<T>)
	{
		out.Put(Tag::Record);
		writer.PutLayout(LayoutOf<T>());
		ForEachField(value, [&](const char*, const auto& field) { WriteNative(writer, field); });
	}
}

/// Whether all that `WriteNative` writes of a value lies in the value's own bytes, and none of it on the heap.
template<class T>
bool IsHeldInPlace(const T& value)
{
	bool all = true;
	if constexpr (std::is_same_v<T, std::string>)
		all = reinterpret_cast<std::uintptr_t>(value.data()) - reinterpret_cast<std::uintptr_t>(&value) < sizeof value;
	else if constexpr (IsPacked<T> || IsVector<T>)
		all = value.empty();
	else if constexpr (HasFieldList<T>)
		ForEachField(value, [&](const char*, const auto& field) { all = all && IsHeldInPlace(field); });
	return all;
}

/// A saved value, to be read as native types. A migration uses it to pick the fields of an older version.
class SavedValue
{
public:
	SavedValue(const StateGraph& source, const StateValue& saved, std::string_view fieldName = "its state") :
		graph(source), value(saved), name(fieldName)
	{
	}

	bool Has(std::string_view field) const { return graph.FindProperty(value, field) != nullptr; }

	SavedValue operator[](std::string_view field) const
	{
		const StateValue* found = graph.FindProperty(value, field);
		if (!found)
			throw Error("the saved field {} is missing", field);
		return {graph, *found, field};
	}

	template<class T>
	T As() const
	{
		T result{};
		ReadInto(result);
		return result;
	}

	/// Sets the listed fields and leaves `Derived` members as they are.
	template<class T>
	void ReadInto(T& target) const
	{
		if constexpr (std::is_same_v<T, bool>)
		{
			Expect(value.tag == Tag::True || value.tag == Tag::False);
			target = value.tag == Tag::True;
		}
		else if constexpr (std::is_enum_v<T>)
			target = static_cast<T>(As<std::underlying_type_t<T>>());
		else if constexpr (SavableInteger<T>)
		{
			Expect(value.tag == Tag::UInt64
					? std::is_same_v<T, UInt64>
					: (value.tag == Tag::Int32 || value.tag == Tag::Int64) && std::in_range<T>(value.integer));
			target = static_cast<T>(value.integer);
		}
		else if constexpr (std::is_same_v<T, Fixed>)
		{
			Expect(value.tag == Tag::Fixed);
			target = Fixed::FromRaw(static_cast<std::int32_t>(value.integer));
		}
		else if constexpr (std::is_same_v<T, std::string>)
		{
			Expect(value.tag == Tag::Utf8);
			target = value.Bytes();
		}
		else if constexpr (IsPacked<T>)
		{
			Expect(value.tag == Tag::Bytes && value.size % sizeof(target[0]) == 0);
			target.resize(value.size / sizeof(target[0]));
			if (!target.empty())
				std::memcpy(static_cast<void*>(target.data()), value.Bytes().data(), value.size);
		}
		else if constexpr (IsVector<T>)
		{
			Expect(value.IsObject() && graph.ObjectOf(value).native);
			target.clear();
			for (const StateValue& item : graph.ItemsOf(graph.ObjectOf(value)))
				target.push_back(SavedValue(graph, item, name).As<typename T::value_type>());
		}
		else
			ForEachField(target, [&](const char* field, auto& member) { (*this)[field].ReadInto(member); });
	}

private:
	void Expect(bool fits) const
	{
		if (!fits)
			throw Error("the saved value of {} is of the wrong type", name);
	}

	const StateGraph& graph;
	const StateValue& value;
	std::string_view name;
};

} // namespace maniple
