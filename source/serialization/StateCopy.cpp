#include "serialization/StateCopy.h"

#include <optional>

namespace maniple
{
namespace
{

/// The numbers of the objects in a state that is joined from excerpts, by their addresses.
struct JoinedNumbers
{
	boost::unordered_flat_map<std::uint64_t, std::uint32_t> byAddress;
	std::uint32_t count = 0;
};

class Copier
{
public:
	/// Each component stands alone in the copy, as in a hash.
	Copier(const StateGraph& source, StateWriter& target) :
		graph(source), writer(target), out(target.Out()), layouts(graph.GetShapes().size()),
		numbers(graph.GetObjects().size())
	{
	}

	/// Each object is copied once, among all the copiers that have `all`. `addresses` are those of the graph's excerpt.
	Copier(
		const StateGraph& source, StateWriter& target, std::span<const std::uint64_t> addresses, JoinedNumbers& all) :
		Copier(source, target)
	{
		joined = &all;
		for (std::size_t index = 0, next = 0; index < numbers.size(); ++index)
			numbers[index] = graph.GetObjects()[index].native ? 0 : addresses[next++];
	}

	void Copy(const StateGraph::Component& component)
	{
		visited.clear();
		writer.BeginComponent(component.entity);
		Put(component.value);
		for (std::size_t next = 0; next < visited.size();)
			PutBody(graph.GetObjects()[visited[next++]]);
	}

private:
	void Put(const StateValue& value)
	{
		if (value.IsObject())
			return PutObject(value);
		out.Put(value.tag);
		if (value.HasBytes())
			out.PutText(value.Bytes());
		else if (value.tag == Tag::Int32 || value.tag == Tag::Fixed)
			out.Put(static_cast<std::int32_t>(value.integer));
		else if (value.tag == Tag::Double)
			out.Put(value.number);
		else if (value.tag == Tag::Int64 || value.tag == Tag::UInt64)
			out.Put(value.integer);
		else if (value.tag == Tag::Holes)
			out.PutVarint(value.size);
		else if (value.tag == Tag::Component)
		{
			out.PutVarint(static_cast<std::uint64_t>(value.integer));
			out.PutText(graph.InterfaceOf(value));
		}
	}

	void PutObject(const StateValue& value)
	{
		const StateGraph::Object& object = graph.ObjectOf(value);
		if (object.native)
		{
			out.Put(IsList(object) ? Tag::List : Tag::Record);
			return PutBody(object);
		}
		if (const std::optional<std::uint64_t> number = FindOrNumber(value))
		{
			out.Put(Tag::Reference);
			return out.PutVarint(*number);
		}
		visited.push_back(value.Index());
		out.Put(value.tag);
	}

	/// The object's number if it has been met before. If not, it gets the next.
	std::optional<std::uint64_t> FindOrNumber(const StateValue& value)
	{
		std::uint64_t& number = numbers[value.Index()];
		if (joined)
		{
			const auto [entry, isNew] = joined->byAddress.try_emplace(number);
			if (!isNew && value.tag != Tag::Fields)
				return entry->second;
			entry->second = joined->count++;
			return std::nullopt;
		}
		// A number left over from another component does not lead back to its object.
		if (number < visited.size() && visited[static_cast<std::size_t>(number)] == value.Index())
			return number;
		number = visited.size();
		return std::nullopt;
	}

	bool IsList(const StateGraph::Object& object) const
	{
		return object.native && graph.ShapeOf(object).kind == ObjectKind::Array;
	}

	void PutBody(const StateGraph::Object& object)
	{
		if (!IsList(object))
			writer.PutLayout(LayoutOf(object));
		for (const StateValue& value : graph.PropertiesOf(object))
			Put(value);
		if (!HasItems(graph.ShapeOf(object).kind))
			return;
		std::uint64_t length = 0;
		for (const StateValue& item : graph.ItemsOf(object))
			length += item.tag == Tag::Holes ? item.size : 1;
		out.PutVarint(length);
		for (const StateValue& item : graph.ItemsOf(object))
			Put(item);
	}

	const Layout& LayoutOf(const StateGraph::Object& object)
	{
		std::optional<Layout>& layout = layouts[object.shape];
		if (layout)
			return *layout;
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		ByteWriter keys;
		for (const auto& [name, flags] : shape.keys)
		{
			keys.Put(flags);
			PutTagged(keys, name.tag, name.Bytes());
		}
		return layout.emplace(shape.kind, shape.integrity, shape.className, shape.keys.size(), keys.View());
	}

	const StateGraph& graph;
	StateWriter& writer;
	ByteWriter& out;
	std::vector<std::optional<Layout>> layouts; ///< By shape.
	std::vector<std::uint64_t> numbers; ///< By object. With `joined`, they are addresses.
	std::vector<std::size_t> visited;
	JoinedNumbers* joined = nullptr;
};

std::vector<HashTree::Range> HashColumns(const ColumnSection& section)
{
	std::vector<HashTree::Range> ranges;
	ByteWriter cells;
	for (const char* page : section.pages)
	{
		const PageHeader header = ReadPageHeader(page);
		HashTree::Range range{header.firstEntity, Digest::Of({page, section.layout.pageBytes})};
		header.present.ForEach([&](std::uint32_t row) {
			cells.Clear();
			for (const ColumnField& field : section.layout.fields)
				cells.PutBytes({page + field.offset + row * WidthOf(field.type), WidthOf(field.type)});
			range.leaves.push_back({header.firstEntity + row, Digest::Of(cells.View())});
		});
		ranges.push_back(std::move(range));
	}
	return ranges;
}

} // namespace

HashTree HashState(const StateGraph& graph)
{
	StateWriter writer(StateWriter::Purpose::HashWithLeaves);
	Copier copier(graph, writer);
	for (const StateGraph::Section& section : graph.GetSections())
	{
		if (!IsHashed(section.type))
			continue;
		writer.BeginType(section.type, section.version);
		for (const StateGraph::Component& component : section.components)
			copier.Copy(component);
		writer.EndType();
	}
	for (const ColumnSection& section : graph.GetColumns())
		writer.Join(section.type, HashColumns(section));
	return writer.FinishHash();
}

std::string JoinExcerpts(const StateExcerpt& own, std::span<const SharedSection> shared)
{
	StateWriter writer(StateWriter::Purpose::Save);
	JoinedNumbers numbers;
	const StateGraph graph(own.bytes);
	Copier copier(graph, writer, own.addresses, numbers);
	const auto copySection = [&](std::string_view type, std::uint32_t version,
								 std::span<const StateGraph::Component> components,
								 std::span<const SharedRange> ranges) {
		writer.BeginType(type, version);
		const auto copyOwnBefore = [&](std::uint64_t entity) {
			for (; !components.empty() && components.front().entity < entity; components = components.subspan(1))
				copier.Copy(components.front());
		};
		for (const SharedRange& range : ranges)
		{
			const StateGraph part(range.excerpt->bytes);
			Copier partCopier(part, writer, range.excerpt->addresses, numbers);
			for (const StateGraph::Component& component : part.GetSections().front().components)
				if (range.rows.Has(component.entity % PageRows))
				{
					copyOwnBefore(component.entity);
					partCopier.Copy(component);
				}
		}
		copyOwnBefore(UINT64_MAX);
		writer.EndType();
	};
	const auto copySharedBefore = [&](std::string_view type, std::size_t place) {
		for (; !shared.empty() && shared.front().place < place && shared.front().type != type;
			 shared = shared.subspan(1))
			copySection(shared.front().type, shared.front().version, {}, shared.front().ranges);
	};
	for (const StateGraph::Section& section : graph.GetSections())
	{
		copySharedBefore(section.type, static_cast<std::size_t>(section.type.data() - own.bytes.data()));
		const bool isShared = !shared.empty() && shared.front().type == section.type;
		copySection(section.type, section.version, section.components,
			isShared ? shared.front().ranges : std::span<const SharedRange>());
		shared = shared.subspan(isShared ? 1 : 0);
	}
	copySharedBefore({}, SIZE_MAX);
	return writer.FinishSave();
}

std::string ExtractComponent(const StateGraph& graph, std::string_view type, std::uint32_t entity)
{
	StateWriter writer(StateWriter::Purpose::Save);
	const StateGraph::Section* section = graph.FindSection(type);
	if (const StateValue* value = section ? section->Find(entity) : nullptr)
	{
		writer.BeginType(type, section->version);
		Copier(graph, writer).Copy({entity, *value});
		writer.EndType();
	}
	const ColumnSection* packed = graph.FindColumns(type);
	if (const char* page = packed ? packed->FindPage(entity) : nullptr;
		page && ReadPageHeader(page).present.Has(entity % PageRows))
		WriteRow(writer, type, packed->layout, page, entity);
	return writer.FinishSave();
}

void WriteRow(
	StateWriter& writer, std::string_view type, const ColumnLayout& layout, const char* page, std::uint32_t entity)
{
	std::vector<std::string_view> names;
	for (const ColumnField& field : layout.fields)
		names.emplace_back(field.name);
	writer.BeginType(type, 0);
	writer.BeginComponent(entity);
	ByteWriter& out = writer.Out();
	out.Put(Tag::Record);
	writer.PutLayout(Layout(names));
	for (const ColumnField& field : layout.fields)
		out.Commit(EncodeNumber(out.Reserve(MaxNumberBytes), field.Read(page, entity % PageRows)));
	writer.EndType();
}

} // namespace maniple
