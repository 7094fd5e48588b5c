#pragma once

#include "script/engine/Internals.h"

namespace maniple
{

/// The kind of an object, which says what its snapshot's `parts` are: what it holds besides its properties.
enum class SnapshotKind : std::uint8_t
{
	Ordinary,
	DenseArray, ///< Parts: its elements, in place of its properties.
	Function, ///< Parts: its scope, if any.
	BoundFunction, ///< Parts: its target, `this` and arguments.
	Scope, ///< Parts: the enclosing scope, if any. Its properties are its variables.
	Map, ///< Parts: key, value, key, value...
	Set,
	Weak, ///< A WeakMap or WeakSet, whose entries are not listed.
	Date, ///< Parts: the time.
	Buffer,
	View, ///< Parts: its buffer.
	Opaque, ///< Such as a generator, a promise or a proxy. Its parts can be compared, but not restored.
	Symbol ///< No object at all.
};

/// In a list of properties each takes four values: its key, these flags, its value or getter, and its setter.
namespace property
{
constexpr std::size_t Size = 4;
constexpr std::size_t Flags = 1;
constexpr std::size_t Value = 2;
constexpr std::size_t Setter = 3;

constexpr std::int32_t Enumerable = 1;
constexpr std::int32_t Writable = 2;
constexpr std::int32_t Configurable = 4;
constexpr std::int32_t Accessor = 8;
constexpr std::int32_t Usual = Enumerable | Writable | Configurable;
} // namespace property

/// A shallow copy of all that one object holds, hidden and private properties too. Reading it runs no mod's code.
struct ObjectSnapshot
{
	explicit ObjectSnapshot(JSContext* cx) : prototype(cx), properties(cx), parts(cx) {}

	void Read(const RealmScope& scope, JS::HandleObject object);

	/// Turns a `DenseArray` into an `Ordinary` snapshot, with a property for each element and for `length`.
	void ElementsToProperties(const RealmScope& scope);

	SnapshotKind kind = SnapshotKind::Ordinary;
	bool extensible = true;
	std::uint32_t length = 0; ///< Of a `DenseArray`.
	JS::RootedValue prototype;
	JS::RootedValueVector properties;
	JS::RootedValueVector parts;
	std::string bytes; ///< Of a `Buffer`.
};

/// Removes properties from a snapshot. `isDropped` gets the key and the flags of each.
template<class IsDropped>
void DropProperties(ObjectSnapshot& snapshot, const IsDropped& isDropped)
{
	std::size_t kept = 0;
	for (std::size_t at = 0; at < snapshot.properties.length(); at += property::Size)
		if (!isDropped(snapshot.properties[at], snapshot.properties[at + property::Flags].toInt32()))
			for (std::size_t field = 0; field < property::Size; ++field)
				snapshot.properties[kept++].set(snapshot.properties[at + field]);
	snapshot.properties.shrinkBy(snapshot.properties.length() - kept);
}

std::string_view BytesOfBuffer(JSObject* buffer);

/// Appends key, value, key, value... in an order that differs between machines. The values of a WeakSet are `true`.
void ListWeakEntries(const RealmScope& scope, JS::HandleObject collection, JS::MutableHandleValueVector entries);

/// Gives a WeakMap or WeakSet these entries, and no others.
void SetWeakEntries(const RealmScope& scope, JS::HandleObject collection, JS::HandleValueVector entries);

/// The step from an object to one that it holds, for a message.
std::string FindStep(const RealmScope& scope, ObjectSnapshot& holder, const JS::Value& held);

/// Defines the properties of a list. One that the object cannot take is left as it is.
void DefineProperties(const RealmScope& scope, JS::HandleObject object, JS::HandleValueVector list);

void DeleteProperty(const RealmScope& scope, JS::HandleObject object, JS::HandleValue key);

/// The step of a path that leads to a property: `.name`, `[3]`, `.#secret` or `[Symbol(tag)]`.
std::string ShowStep(const RealmScope& scope, const JS::Value& key);

bool AreSame(const RealmScope& scope, JS::HandleValue a, JS::HandleValue b);

/// `ToArray` and `AppendElements` copy between a C++ list of values and a script's array.
JSObject* ToArray(const RealmScope& scope, const JS::HandleValueArray& values);
void AppendElements(const RealmScope& scope, JS::HandleValue array, JS::MutableHandleValueVector values);

/// Calls a function of js/Prelude.js.
JS::Value CallPrelude(const RealmScope& scope, const char* name, std::initializer_list<JS::Value> arguments);

} // namespace maniple
