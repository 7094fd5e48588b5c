#include "serialization/StateGraph.h"

#include "core/Platform.h"

#include <algorithm>
#include <limits>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

namespace maniple
{
namespace
{

/// Native structs are decoded by recursion; none that compiles is nested this deep.
constexpr int MaxRecordDepth = 64;

template<class T>
void Reserve(std::vector<T>& list, std::size_t count)
{
	list.reserve(count);
	platform::PreferLargePages(list.data(), count * sizeof(T));
}

bool HasRightItemCount(ObjectKind kind, std::uint32_t count)
{
	switch (kind)
	{
	case ObjectKind::Map:
		return count % 2 == 0;
	case ObjectKind::Date:
	case ObjectKind::Boxed:
	case ObjectKind::ArrayBuffer:
	case ObjectKind::Custom:
		return count == 1;
	case ObjectKind::Detached:
		return count == 2;
	case ObjectKind::RegExp:
		return count == 3;
	case ObjectKind::View:
		return count == 4;
	default:
		return true;
	}
}

} // namespace

class StateGraph::Decoder
{
public:
	Decoder(StateGraph& target, std::string_view bytes) : graph(target), in(bytes)
	{
		graph.shapes.push_back({ObjectKind::Array}); // Every List has shape 0, so stored numbers are one lower.
		// Growing would touch twice the memory, and pages that are never touched cost nothing. Packed pages need none.
		constexpr std::size_t MaxGuess = std::size_t{1} << 22;
		Reserve(graph.values, std::min(bytes.size() / 4, MaxGuess));
		Reserve(graph.objects, std::min(bytes.size() / 8, MaxGuess / 2));
		Reserve(visited, std::min(bytes.size() / 8, MaxGuess / 2));
	}

	void Run()
	{
		for (std::string_view type; !(type = in.GetText()).empty();)
		{
			const bool isPacked = type.front() == ColumnMark;
			type.remove_prefix(isPacked ? 1 : 0);
			if (graph.FindSection(type) || graph.FindColumns(type))
				throw DamagedData("a component type is there twice");
			if (isPacked)
			{
				graph.columns.push_back(ColumnSection::Read(type, in));
				continue;
			}
			Section section{type, in.GetVarint32(), {}, graph.objects.size()};
			// Most types have about as many as the one before.
			section.components.reserve(graph.sections.empty() ? 0 : graph.sections.back().components.size());
			while (const auto entity = in.Get<std::uint32_t>())
			{
				if (!section.components.empty() && entity <= section.components.back().entity)
					throw DamagedData("entities are out of order");
				section.components.push_back({entity, ReadValue(0)});
				for (; nextBody < visited.size(); ++nextBody)
					ReadBody(visited[nextBody], ReadShape(), MaxRecordDepth, graph.values);
			}
			graph.sections.push_back(std::move(section));
		}
		if (!in.Rest().empty())
			throw DamagedData("there are bytes after its end");
	}

private:
	std::uint32_t NewObject()
	{
		graph.objects.emplace_back();
		return static_cast<std::uint32_t>(graph.objects.size() - 1);
	}

	StateValue ReadBytes(Tag tag)
	{
		const std::string_view bytes = in.GetBytes(in.GetVarint32());
		if (tag == Tag::Utf16 && bytes.size() % 2 != 0)
			throw DamagedData("a string ends inside a character");
		StateValue value{tag, static_cast<std::uint32_t>(bytes.size())};
		value.data = bytes.data();
		return value;
	}

	[[gnu::always_inline]] StateValue ReadValue(int depth)
	{
		StateValue value{in.Get<Tag>()};
		switch (value.tag)
		{
		case Tag::Undefined:
		case Tag::Null:
		case Tag::False:
		case Tag::True:
			return value;
		case Tag::Int32:
		case Tag::Fixed:
			value.integer = in.Get<std::int32_t>();
			return value;
		case Tag::Int64:
		case Tag::UInt64:
			value.integer = in.Get<std::int64_t>();
			return value;
		case Tag::Double:
			value.number = in.Get<double>();
			return value;
		case Tag::Latin1:
		case Tag::Utf16:
		case Tag::Utf8:
		case Tag::BigInt:
		case Tag::Bytes:
			return ReadBytes(value.tag);
		case Tag::Object:
		case Tag::Fields:
			value.integer = visited.emplace_back(NewObject());
			return value;
		case Tag::Reference:
			return ReadReference();
		case Tag::Component:
			value.integer = in.GetVarint32();
			value.size = InternInterface(in.GetText());
			return value;
		case Tag::Record:
		case Tag::List:
			return ReadNative(value.tag, depth);
		default:
			throw DamagedData("a value is of no known kind");
		}
	}

	StateValue ReadReference()
	{
		const std::uint32_t number = in.GetVarint32();
		if (number >= visited.size())
			throw DamagedData("a reference leads nowhere");
		graph.objects[visited[number]].shared = true;
		return {Tag::Object, 0, {visited[number]}};
	}

	[[gnu::noinline]] StateValue ReadNative(Tag tag, int depth)
	{
		if (depth >= MaxRecordDepth)
			throw DamagedData("records are nested too deep");
		const std::uint32_t index = NewObject();
		graph.objects[index].native = true;
		// The values wait, because a nested record finishes first and each object's values must lie together.
		const std::size_t start = pending.size();
		ReadBody(index, tag == Tag::List ? 0 : ReadShape(), depth + 1, pending);
		graph.objects[index].firstValue = static_cast<std::uint32_t>(graph.values.size());
		graph.values.insert(graph.values.end(), pending.begin() + static_cast<std::ptrdiff_t>(start), pending.end());
		pending.resize(start);
		return {Tag::Object, 0, {index}};
	}

	std::uint32_t InternInterface(std::string_view name)
	{
		std::vector<std::string_view>& names = graph.interfaces;
		const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
		if (index == names.size())
			names.push_back(name);
		return static_cast<std::uint32_t>(index);
	}

	std::uint32_t ReadShape()
	{
		const std::uint64_t index = std::uint64_t{in.GetVarint32()} + 1;
		return index < graph.shapes.size() ? static_cast<std::uint32_t>(index) : ReadNewShape(index);
	}

	[[gnu::noinline]] std::uint32_t ReadNewShape(std::uint64_t index)
	{
		Shape shape{in.Get<ObjectKind>(), in.Get<Integrity>(), in.GetText()};
		if (index > graph.shapes.size() || shape.kind > ObjectKind::Described || shape.integrity > Integrity::Frozen)
			throw DamagedData("an object is of no known kind");
		for (std::uint32_t count = in.GetVarint32(); count > 0; --count)
		{
			const auto flags = in.Get<std::uint8_t>();
			const auto tag = in.Get<Tag>();
			if (tag != Tag::Latin1 && tag != Tag::Utf16)
				throw DamagedData("a key is no string");
			shape.keys.push_back({ReadBytes(tag), flags});
		}
		graph.shapes.push_back(std::move(shape));
		return static_cast<std::uint32_t>(index);
	}

	/// Appends the object's values to `target`. A script's object holds no record, so it is read at the greatest depth.
	void ReadBody(std::uint32_t index, std::uint32_t shape, int depth, std::vector<StateValue>& target)
	{
		const std::size_t start = target.size();
		const std::size_t keyCount = graph.shapes[shape].keys.size();
		const ObjectKind kind = graph.shapes[shape].kind;
		for (std::size_t i = 0; i < keyCount; ++i)
			target.push_back(ReadValue(depth));
		std::uint32_t left = HasItems(kind) ? in.GetVarint32() : 0;
		if (!HasRightItemCount(kind, left))
			throw DamagedData("an object has the wrong number of parts");
		while (left > 0)
		{
			const bool holes = kind == ObjectKind::Array && in.Rest().starts_with(static_cast<char>(Tag::Holes));
			const StateValue item = holes ? StateValue{in.Get<Tag>(), in.GetVarint32()} : ReadValue(depth);
			if (holes && (item.size == 0 || item.size > left))
				throw DamagedData("an array has more holes than elements");
			left -= holes ? item.size : 1;
			target.push_back(item);
		}
		Object& object = graph.objects[index];
		object.shape = shape;
		object.firstValue = static_cast<std::uint32_t>(start);
		object.itemCount = static_cast<std::uint32_t>(target.size() - start - keyCount);
	}

	StateGraph& graph;
	ByteReader in;
	std::vector<std::uint32_t> visited; ///< Script objects, in the order that references count them.
	std::size_t nextBody = 0;
	std::vector<StateValue> pending;
};

std::u16string StateValue::ToUtf16() const
{
	std::u16string text(size / 2, u'\0');
	std::memcpy(text.data(), data, size);
	return text;
}

std::string StateValue::ToUtf8() const
{
	if (tag != Tag::Latin1 && tag != Tag::Utf16)
		return std::string(Bytes());
	const auto* latin1 = reinterpret_cast<const unsigned char*>(data);
	const std::u16string units = tag == Tag::Utf16 ? ToUtf16() : std::u16string(latin1, latin1 + size);
	// ICU's converters would replace a lone surrogate, and these macros keep it.
	std::string text(3 * units.size(), '\0');
	std::size_t end = 0;
	for (std::size_t next = 0; next < units.size();)
	{
		UChar32 point = 0;
		U16_NEXT(units, next, units.size(), point); // NOLINT: ICU's macro.
		U8_APPEND_UNSAFE(text, end, point); // NOLINT: ICU's macro.
	}
	return text.substr(0, end);
}

const StateValue* StateGraph::Section::Find(std::uint32_t entity) const
{
	const auto found = std::partition_point(
		components.begin(), components.end(), [&](const Component& each) { return each.entity < entity; });
	return found != components.end() && found->entity == entity ? &found->value : nullptr;
}

StateGraph::StateGraph(std::string_view bytes)
{
	Decoder(*this, bytes).Run();
}

const StateGraph::Section* StateGraph::FindSection(std::string_view type) const
{
	const auto found =
		std::find_if(sections.begin(), sections.end(), [&](const Section& each) { return each.type == type; });
	return found == sections.end() ? nullptr : &*found;
}

std::string StateGraph::DescribeEntity(std::uint32_t entity) const
{
	const StateValue* name = FindTemplate(entity);
	return name && name->IsString() ? fmt::format("entity {} ({})", entity, name->ToUtf8())
									: fmt::format("entity {}", entity);
}

const StateValue* StateGraph::FindProperty(const StateValue& value, std::string_view key) const
{
	if (!value.IsObject())
		return nullptr;
	const std::vector<Key>& keys = ShapeOf(ObjectOf(value)).keys;
	for (std::size_t i = 0; i < keys.size(); ++i)
		if (keys[i].name.tag == Tag::Latin1 && keys[i].name.Bytes() == key)
			return &PropertiesOf(ObjectOf(value))[i];
	return nullptr;
}

} // namespace maniple
