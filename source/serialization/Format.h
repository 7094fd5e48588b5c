#pragma once

#include "serialization/Bytes.h"

#include <cmath>
#include <span>
#include <vector>

/// The encoding of state, which docs/reference/save-format.md describes. The numbers here are in released files: only
/// add to them.
namespace maniple
{

/// The first byte of a value.
enum class Tag : std::uint8_t
{
	Undefined = 0,
	Null = 1,
	False = 2,
	True = 3,
	Int32 = 4,
	Double = 5, ///< Only a number that no Int32 can hold.
	Latin1 = 6,
	Utf16 = 7, ///< Only a string that Latin-1 cannot hold.
	BigInt = 8,
	Holes = 9, ///< A whole run of missing array elements.
	Object = 10, ///< An object's first mention. Its body follows those of the objects mentioned before it.
	Reference = 11, ///< An object that has been mentioned before.
	Component = 12,
	Fields = 13, ///< As Object, for a script component's own fields.
	Bytes = 14,
	Fixed = 15,
	Int64 = 16,
	UInt64 = 17,
	Utf8 = 18,
	Record = 19, ///< A native struct, with its body in place.
	List = 20 ///< A native sequence, with its items in place.
};

/// What an object is, and so what its items are. The items follow its properties' values.
enum class ObjectKind : std::uint8_t
{
	Plain = 0, ///< No items.
	Array = 1, ///< Elements and holes.
	Map = 2, ///< Key, value, key, value...
	Set = 3,
	Date = 4, ///< The time.
	RegExp = 5, ///< Source, flags, lastIndex.
	Boxed = 6, ///< The primitive.
	ArrayBuffer = 7, ///< The bytes.
	View = 8, ///< Type name, buffer, byte offset, length.
	Custom = 9, ///< What its class's `Serialize` returned.
	Detached = 10, ///< A component that no entity holds: its entity and its template.
	Bare = 11, ///< As Plain, with no prototype.
	Described = 12 ///< Only in sections that are not hashed. Its class says what it is, such as a closure.
};

constexpr bool HasItems(ObjectKind kind)
{
	return kind != ObjectKind::Plain && kind != ObjectKind::Bare;
}

enum class Integrity : std::uint8_t
{
	Open = 0,
	NotExtensible = 1,
	Sealed = 2,
	Frozen = 3
};

constexpr std::uint8_t KeyReadOnly = 1;
constexpr std::uint8_t KeyPermanent = 2;

/// The sections that the engine itself writes. No component can have such a name.
constexpr std::string_view WorldSection = "@World";
constexpr std::string_view TemplateSection = "@Template";
constexpr std::string_view AddedSection = "@Added";
constexpr std::string_view NamesSection = "@Names";

/// What scripts have changed outside components. The sections that go with it have names that start with this one.
constexpr std::string_view ScriptsSection = "@Scripts";

constexpr bool IsHashed(std::string_view section)
{
	return section != NamesSection && !section.starts_with(ScriptsSection);
}

/// Whether `dump` and `diff` show a section.
constexpr bool IsShown(std::string_view section)
{
	return section == ScriptsSection || !section.starts_with(ScriptsSection);
}

/// What objects of one shape have in common: kind, class and keys. A save holds it once; a hash takes its digest.
class Layout
{
public:
	Layout() = default;

	/// `keys` holds, for each key, its flags and then its name as a string value.
	Layout(
		ObjectKind kind, Integrity integrity, std::string_view className, std::size_t keyCount, std::string_view keys);

	/// The layout of a native struct.
	explicit Layout(const std::vector<std::string_view>& fieldNames);

	std::string_view GetBytes() const { return bytes; }
	const Digest& GetDigest() const { return digest; }

private:
	std::string bytes;
	Digest digest;
};

constexpr std::size_t MaxNumberBytes = 9;

inline char* EncodeInt32(char* out, std::int32_t value)
{
	return EncodePlain(EncodePlain(out, Tag::Int32), value);
}

/// Encodes equal numbers as equal bytes, whether the JIT held them as integers or doubles.
inline char* EncodeNumber(char* out, double value)
{
	constexpr std::uint64_t CanonicalNan = 0x7FF8'0000'0000'0000;
	const auto bits = std::bit_cast<std::uint64_t>(value);
	if (value >= -2147483648.0 && value <= 2147483647.0)
		if (const auto whole = static_cast<std::int32_t>(value);
			std::bit_cast<std::uint64_t>(static_cast<double>(whole)) == bits)
			return EncodeInt32(out, whole);
	return EncodePlain(EncodePlain(out, Tag::Double), std::isnan(value) ? CanonicalNan : bits);
}

/// A value that is a tag, a length and that many bytes.
inline void PutTagged(ByteWriter& out, Tag tag, std::string_view bytes)
{
	out.Put(tag);
	out.PutText(bytes);
}

/// Writes equal strings as equal bytes, whether the script engine held them as Latin-1 or UTF-16.
void PutString(ByteWriter& out, std::u16string_view text);

} // namespace maniple
