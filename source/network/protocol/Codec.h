#pragma once

#include "network/protocol/FieldTypes.h"
#include "serialization/Bytes.h"
#include "serialization/FieldList.h"

#include <cmath>
#include <variant>

/// Turns messages into bytes and back, by their field lists. Reading throws for a field that is past the limit of its
/// type.
namespace maniple::protocol
{

template<class T>
concept Integer = std::is_integral_v<T> && !std::is_same_v<T, bool>;

template<class T>
concept Record = HasFieldList<T>;

/// Reads a size, and throws if it is past the limit.
std::size_t ReadSize(ByteReader& in, const char* field, std::size_t max, const char* unit);

inline void Write(ByteWriter& out, bool value)
{
	out.Put<std::uint8_t>(value ? 1 : 0);
}

inline void Read(ByteReader& in, const char*, bool& value)
{
	value = in.Get<std::uint8_t>() != 0;
}

/// Integers are written as unsigned varints, so a message cannot hold a negative one.
template<Integer T>
void Write(ByteWriter& out, T value)
{
	out.PutVarint(static_cast<std::make_unsigned_t<T>>(value));
}

template<Integer T>
void Read(ByteReader& in, const char* field, T& value)
{
	const std::uint64_t number = in.GetVarint();
	if (number > static_cast<std::uint64_t>(std::numeric_limits<T>::max()))
		throw Error("its {} is out of range", field);
	value = static_cast<T>(number);
}

inline void Write(ByteWriter& out, double value)
{
	out.Put(value);
}

inline void Read(ByteReader& in, const char* field, double& value)
{
	if (!std::isfinite(value = in.Get<double>()))
		throw Error("its {} is no number", field);
}

inline void Write(ByteWriter& out, const Digest& value)
{
	out.Put(value);
}

inline void Read(ByteReader& in, const char*, Digest& value)
{
	value = in.Get<Digest>();
}

inline void Write(ByteWriter& out, const std::string& value)
{
	out.PutText(value);
}

template<std::size_t Max>
void Read(ByteReader& in, const char* field, Bytes<Max>& value)
{
	value.assign(in.GetBytes(ReadSize(in, field, Max, "bytes")));
}

template<std::size_t Max>
void Read(ByteReader& in, const char* field, Text<Max>& value)
{
	constexpr std::size_t LongestCharacter = 4;
	value.assign(SanitiseText(in.GetBytes(ReadSize(in, field, LongestCharacter * Max, "bytes")), Max));
}

template<std::size_t Max>
void Write(ByteWriter& out, const Json<Max>& value)
{
	out.PutText(SerializeJson(value.value));
}

template<std::size_t Max>
void Read(ByteReader& in, const char* field, Json<Max>& value)
{
	value.value = ParseJson(in.GetBytes(ReadSize(in, field, Max, "bytes")), {});
}

template<Record T>
void Write(ByteWriter& out, const T& record);
template<Record T>
void Read(ByteReader& in, const char*, T& record);

template<class Item, std::size_t Max>
void Write(ByteWriter& out, const List<Item, Max>& list)
{
	out.PutVarint(list.size());
	for (const Item& item : list)
		Write(out, item);
}

template<class Item, std::size_t Max>
void Read(ByteReader& in, const char* field, List<Item, Max>& list)
{
	for (std::size_t left = ReadSize(in, field, Max, "items"); left > 0; --left)
		Read(in, field, list.emplace_back());
}

template<Record T>
void Write(ByteWriter& out, const T& record)
{
	static_assert(ListsEveryMember<T> || std::is_empty_v<T>, "list each member of a message in MANIPLE_FIELDS");
	ForEachField(record, [&](const char*, const auto& field) { Write(out, field); });
}

template<Record T>
void Read(ByteReader& in, const char*, T& record)
{
	ForEachField(record, [&](const char* name, auto& field) { Read(in, name, field); });
}

/// Writes the message's index in the variant as one byte, and then its fields.
template<class... Messages>
std::string EncodeVariant(const std::variant<Messages...>& message)
{
	ByteWriter out;
	out.Put(static_cast<std::uint8_t>(message.index()));
	std::visit([&](const auto& each) { Write(out, each); }, message);
	return std::string(out.View());
}

template<class Variant>
Variant DecodeVariant(std::string_view bytes)
{
	ByteReader in(bytes);
	const std::size_t kind = in.Get<std::uint8_t>();
	if (kind >= std::variant_size_v<Variant>)
		throw Error("it is of no known type");
	Variant message;
	boost::mp11::mp_with_index<std::variant_size_v<Variant>>(
		kind, [&](auto index) { Read(in, "", message.template emplace<index>()); });
	if (!in.Rest().empty())
		throw Error("it has {} stray bytes at its end", in.Rest().size());
	return message;
}

} // namespace maniple::protocol
