#pragma once

#include "serialization/Columns.h"
#include "serialization/Format.h"

#include <functional>

namespace maniple
{

/// One decoded value. Every kind of object has the tag `Object`, but for a component's own `Fields`.
struct StateValue
{
	Tag tag = Tag::Undefined;
	std::uint32_t size = 0; ///< The length of the bytes; the count of holes; for a component, its interface.
	union
	{
		std::int64_t integer = 0; ///< Also the index of an object, or a component's entity.
		double number;
		const char* data;
	};

	bool IsObject() const { return tag == Tag::Object || tag == Tag::Fields; }
	bool IsString() const { return tag == Tag::Latin1 || tag == Tag::Utf16 || tag == Tag::Utf8; }
	bool HasBytes() const { return IsString() || tag == Tag::BigInt || tag == Tag::Bytes; }
	std::size_t Index() const { return static_cast<std::size_t>(integer); }
	std::string_view Bytes() const { return {data, size}; }

	/// For the tag `Utf16`.
	std::u16string ToUtf16() const;

	/// A string's text. A lone surrogate is encoded like any other code point, so no two strings come out alike.
	std::string ToUtf8() const;
};

/// Saved state, decoded with no help from any mod. Loading, `dump` and `diff` all read this.
class StateGraph
{
public:
	struct Key
	{
		StateValue name;
		std::uint8_t flags = 0;
	};

	struct Shape
	{
		ObjectKind kind = ObjectKind::Plain;
		Integrity integrity = Integrity::Open;
		std::string_view className;
		std::vector<Key> keys;
	};

	struct Object
	{
		std::uint32_t shape = 0;
		std::uint32_t firstValue = 0;
		std::uint32_t itemCount = 0;
		bool shared = false; ///< More than one value refers to it.
		bool native = false; ///< A Record or a List.
	};

	struct Component
	{
		std::uint32_t entity = 0;
		StateValue value;
	};

	struct Section
	{
		std::string_view type;
		std::uint32_t version = 0;
		std::vector<Component> components; ///< By ascending entity.
		std::size_t firstObject = 0; ///< How many objects the sections before it hold.

		const StateValue* Find(std::uint32_t entity) const;
	};

	/// Throws `DamagedData`. The bytes must outlive the graph.
	explicit StateGraph(std::string_view bytes);

	const std::vector<Section>& GetSections() const { return sections; }
	const Section* FindSection(std::string_view type) const;

	/// The packed types, which are not among the sections until they are expanded.
	const std::vector<ColumnSection>& GetColumns() const { return columns; }
	const ColumnSection* FindColumns(std::string_view type) const;

	/// A copy in which packed components are ordinary components. `isWanted` gets the first entity of each page, and
	/// chooses the pages to unpack.
	StateGraph Expand(const std::function<bool(std::uint32_t)>& isWanted) const;

	/// The name of an entity's template; null if it has none.
	const StateValue* FindTemplate(std::uint32_t entity) const;

	/// "entity 5 (units/archer)", or "entity 1" for one with no template.
	std::string DescribeEntity(std::uint32_t entity) const;

	const std::vector<Object>& GetObjects() const { return objects; }
	const std::vector<Shape>& GetShapes() const { return shapes; }
	const Object& ObjectOf(const StateValue& value) const { return objects[value.Index()]; }
	const Shape& ShapeOf(const Object& object) const { return shapes[object.shape]; }
	std::string_view InterfaceOf(const StateValue& component) const { return interfaces[component.size]; }

	/// The object's values, one for each key of its shape.
	std::span<const StateValue> PropertiesOf(const Object& object) const
	{
		return std::span(values).subspan(object.firstValue, ShapeOf(object).keys.size());
	}

	std::span<const StateValue> ItemsOf(const Object& object) const
	{
		return std::span(values).subspan(object.firstValue + ShapeOf(object).keys.size(), object.itemCount);
	}

	/// Null if the value is no object, or has no such key.
	const StateValue* FindProperty(const StateValue& value, std::string_view key) const;

private:
	class Decoder;

	Section ExpandSection(const ColumnSection& packed, const std::function<bool(std::uint32_t)>& isWanted);

	std::vector<ColumnSection> columns;
	std::vector<Section> sections;
	std::vector<Shape> shapes;
	std::vector<Object> objects;
	std::vector<StateValue> values;
	std::vector<std::string_view> interfaces;
};

} // namespace maniple
