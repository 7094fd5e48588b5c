#pragma once

#include "script/engine/Internals.h"
#include "serialization/Format.h"

namespace maniple
{

/// What an object's class and prototype say about how it is saved.
struct ObjectClass
{
	ObjectKind kind = ObjectKind::Plain;
	std::string name; ///< The name of its registered class or component type.
	bool isComponent = false;
	std::string refusal; ///< Why it cannot be saved, such as "is a function and cannot be saved"; empty if it can.
};

/// The own properties of an object that are saved.
struct ObjectContents
{
	explicit ObjectContents(JSContext* cx) : keys(cx), values(cx), elements(cx) {}

	Layout layout;
	JS::RootedIdVector keys;
	JS::RootedValueVector values;
	std::vector<std::uint32_t> ordinals; ///< The index of each key among all own keys, hidden ones too.
	bool hasIndexKeys = false;
	bool hasSymbolKeys = false;
	bool hasHidden = false; ///< Some property of a script's own is not enumerable.

	std::vector<std::uint32_t> indices; ///< The indices of an array's elements, ascending.
	JS::RootedValueVector elements;

	std::string refusedStep; ///< The path step to a property that cannot be saved.
	std::string refusal; ///< Why that property cannot be saved; empty if all can be.
};

/// Looks at objects for the value writer, through SpiderMonkey's public functions.
class ObjectInspector
{
public:
	/// See `ValueWriter` for `components`. `mayReadMemory` allows shortcuts that give the same results.
	ObjectInspector(const RealmScope& entered, const ScriptValue& componentLookup, bool mayReadMemory) :
		scope(entered), components(componentLookup), shortcuts(mayReadMemory)
	{
	}

	ObjectClass Classify(JS::HandleObject object) const;

	/// `isRoot` says that the object is a component, whose constructor runs again at a load.
	void Inspect(JS::HandleObject object, const ObjectClass& type, bool isRoot, ObjectContents& contents) const;

	/// The items of an object of any kind but Array, ArrayBuffer and Custom, as an array.
	JSObject* ListItems(JS::HandleObject object, ObjectKind kind) const;

	/// The object's `Serialize`: `undefined`, `null` or a function.
	JS::Value FindSerialize(JS::HandleObject object) const;

	/// What the object's `Serialize` returns; `undefined` if `Serialize` is `null`.
	JS::Value CallSerialize(JS::HandleObject object) const;

	std::string KeyToText(JS::PropertyKey key) const;

private:
	void NameClass(JS::HandleObject object, JS::HandleObject prototype, ObjectClass& type) const;
	bool RefuseKey(
		JS::HandleId key, const JS::PropertyDescriptor* property, bool isRoot, ObjectContents& contents) const;

	const RealmScope& scope;
	const ScriptValue& components;
	bool shortcuts;
};

/// Writes a script's string in the one form that the format has for it.
void PutString(JSContext* cx, ByteWriter& out, JSString* string);

} // namespace maniple
