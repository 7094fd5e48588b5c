#include "serialization/StateDiff.h"

#include "serialization/StateText.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace maniple
{
namespace
{

constexpr std::size_t MaxShownLength = 200;
constexpr std::size_t None = std::string::npos;

/// The parts of one object, each with the step that leads to it.
using Parts = std::vector<std::pair<std::string, const StateValue*>>;

Parts PartsOf(const StateGraph& graph, const StateGraph::Object& object)
{
	const StateGraph::Shape& shape = graph.ShapeOf(object);
	const std::span<const StateValue> items = graph.ItemsOf(object);
	Parts parts;
	std::uint64_t index = 0;
	for (std::size_t i = 0; i < items.size(); ++i)
	{
		if (shape.kind == ObjectKind::Map && items[i].IsObject())
		{
			parts.emplace_back(fmt::format("[key {}]", i / 2), &items[i]);
			parts.emplace_back(fmt::format("[value {}]", i / 2), &items[i + 1]);
			++i;
		}
		else if (shape.kind == ObjectKind::Map)
		{
			parts.emplace_back(fmt::format(".get({})", ShowValue(graph, items[i])), &items[i + 1]);
			++i;
		}
		else if (items[i].tag == Tag::Holes)
			index += items[i].size;
		else if (shape.kind == ObjectKind::View && i == 1)
			parts.emplace_back(".buffer", &items[index++]);
		else
			parts.emplace_back(
				items.size() == 1 && shape.kind > ObjectKind::Set ? "" : fmt::format("[{}]", index++), &items[i]);
	}
	for (std::size_t i = 0; i < shape.keys.size(); ++i)
		parts.emplace_back(ShowKeyStep(shape.keys[i].name.ToUtf8()), &graph.PropertiesOf(object)[i]);
	return parts;
}

std::uint64_t LengthOf(const StateGraph& graph, const StateGraph::Object& object)
{
	std::uint64_t length = 0;
	for (const StateValue& item : graph.ItemsOf(object))
		length += item.tag == Tag::Holes ? item.size : 1;
	return length;
}

/// Walks both graphs in step, breadth first, pairing each object with at most one on the other side.
class Differ
{
public:
	Differ(const StateGraph& first, const StateGraph& second) :
		a(first), b(second), partnerOfA(a.GetObjects().size(), None), partnerOfB(b.GetObjects().size(), None)
	{
	}

	std::vector<StateDifference> Run()
	{
		std::vector<std::string_view> types{TemplateSection};
		for (const StateGraph* graph : {&a, &b})
			for (const StateGraph::Section& section : graph->GetSections())
				if (IsShown(section.type) && std::find(types.begin(), types.end(), section.type) == types.end())
					types.push_back(section.type);
		for (const std::string_view name : types)
			CompareType(name);
		std::stable_sort(found.begin(), found.end(), [](const auto& x, const auto& y) { return x.entity < y.entity; });
		return std::move(found);
	}

private:
	struct Visit
	{
		const StateValue* first;
		const StateValue* second;
		std::size_t parent;
		std::string step;
	};

	void CompareType(std::string_view name)
	{
		type = name;
		std::map<std::uint32_t, std::pair<const StateValue*, const StateValue*>> pairs;
		const StateGraph::Section* inA = a.FindSection(name);
		const StateGraph::Section* inB = b.FindSection(name);
		for (std::size_t i = 0; inA && i < inA->components.size(); ++i)
			pairs[inA->components[i].entity].first = &inA->components[i].value;
		for (std::size_t i = 0; inB && i < inB->components.size(); ++i)
			pairs[inB->components[i].entity].second = &inB->components[i].value;

		for (const auto& [id, pair] : pairs)
		{
			entity = id;
			if (name == TemplateSection && !(pair.first && pair.second))
			{
				oneSided.insert(id);
				found.push_back({id, (pair.first ? a : b).DescribeEntity(id), "", "", pair.first ? "present" : "absent",
					pair.second ? "present" : "absent"});
			}
			if (oneSided.contains(id))
				continue;
			visits.assign(1, {pair.first, pair.second, None, ""});
			for (std::size_t i = 0; i < visits.size(); ++i)
				Compare(i);
		}
	}

	void Report(std::size_t visit, std::string_view suffix, std::string first, std::string second)
	{
		std::vector<std::string> steps{std::string(suffix)};
		for (; visit != None; visit = visits[visit].parent)
			steps.push_back(visits[visit].step);
		std::reverse(steps.begin(), steps.end());
		found.push_back({entity, a.DescribeEntity(entity), std::string(type), ShowPath(steps), std::move(first),
			std::move(second)});
	}

	void ReportWhole(std::size_t visit)
	{
		const auto show = [](const StateGraph& graph, const StateValue* value) {
			return value ? ShowValue(graph, *value, MaxShownLength) : "absent";
		};
		Report(visit, "", show(a, visits[visit].first), show(b, visits[visit].second));
	}

	bool AreSamePrimitive(const StateValue& x, const StateValue& y) const
	{
		if (x.tag != y.tag)
			return false;
		if (x.tag == Tag::Double)
			return std::bit_cast<std::uint64_t>(x.number) == std::bit_cast<std::uint64_t>(y.number);
		if (x.tag == Tag::Component && a.InterfaceOf(x) != b.InterfaceOf(y))
			return false;
		return x.HasBytes() ? x.Bytes() == y.Bytes() : x.integer == y.integer;
	}

	void Compare(std::size_t visit)
	{
		const StateValue* x = visits[visit].first;
		const StateValue* y = visits[visit].second;
		if (x && y && x->IsObject() && y->IsObject())
			CompareObjects(visit, *x, *y);
		else if (x && y && x->tag == Tag::Bytes && y->tag == Tag::Bytes && x->size == y->size)
			CompareBytes(visit, x->Bytes(), y->Bytes());
		else if (!x || !y || !AreSamePrimitive(*x, *y))
			ReportWhole(visit);
	}

	void CompareBytes(std::size_t visit, std::string_view x, std::string_view y)
	{
		if (const auto [inX, inY] = std::mismatch(x.begin(), x.end(), y.begin()); inX != x.end())
			Report(visit, fmt::format("[byte {}]", inX - x.begin()), std::to_string(*inX & 0xFF),
				std::to_string(*inY & 0xFF));
	}

	void CompareObjects(std::size_t visit, const StateValue& x, const StateValue& y)
	{
		std::size_t& partnerOfX = partnerOfA[x.Index()];
		std::size_t& partnerOfY = partnerOfB[y.Index()];
		if (partnerOfX == y.Index())
			return;
		if (partnerOfX != None || partnerOfY != None)
		{
			const auto show = [](const StateGraph& graph, const StateValue& value, std::size_t partner) {
				return (partner == None ? "the separate object " : "the shared object ") +
					ShowValue(graph, value, MaxShownLength);
			};
			return Report(visit, "", show(a, x, partnerOfX), show(b, y, partnerOfY));
		}
		partnerOfX = y.Index();
		partnerOfY = x.Index();

		const StateGraph::Shape& shapeX = a.ShapeOf(a.ObjectOf(x));
		const StateGraph::Shape& shapeY = b.ShapeOf(b.ObjectOf(y));
		if (shapeX.kind != shapeY.kind || shapeX.className != shapeY.className || shapeX.integrity != shapeY.integrity)
			return ReportWhole(visit);
		const std::uint64_t lengthX = LengthOf(a, a.ObjectOf(x));
		if (const std::uint64_t lengthY = LengthOf(b, b.ObjectOf(y));
			shapeX.kind == ObjectKind::Array && lengthX != lengthY)
			Report(visit, ".length", std::to_string(lengthX), std::to_string(lengthY));
		CompareParts(visit, PartsOf(a, a.ObjectOf(x)), PartsOf(b, b.ObjectOf(y)));
		CompareKeyFlags(visit, shapeX, shapeY);
	}

	void CompareParts(std::size_t visit, const Parts& x, const Parts& y)
	{
		std::map<std::string_view, std::size_t> unmatched;
		for (std::size_t i = 0; i < y.size(); ++i)
			unmatched.emplace(y[i].first, i);
		std::size_t last = 0;
		bool ordered = true;
		for (const auto& [step, value] : x)
		{
			const auto match = unmatched.extract(step);
			visits.push_back({value, match ? y[match.mapped()].second : nullptr, visit, step});
			if (match && match.mapped() < last && std::exchange(ordered, false))
				Report(visit, "", fmt::format("ordered {} before {}", y[last].first, step),
					fmt::format("ordered {} before {}", step, y[last].first));
			last = match ? match.mapped() : last;
		}
		for (const auto& [step, index] : unmatched)
			visits.push_back({nullptr, y[index].second, visit, std::string(step)});
	}

	void CompareKeyFlags(std::size_t visit, const StateGraph::Shape& x, const StateGraph::Shape& y)
	{
		const auto show = [](std::uint8_t flags) {
			return fmt::format("{} and {}", flags & KeyReadOnly ? "read-only" : "writable",
				flags & KeyPermanent ? "permanent" : "deletable");
		};
		for (std::size_t i = 0; i < std::min(x.keys.size(), y.keys.size()); ++i)
			if (x.keys[i].flags != y.keys[i].flags && AreSamePrimitive(x.keys[i].name, y.keys[i].name))
				Report(visit, ShowKeyStep(x.keys[i].name.ToUtf8()), show(x.keys[i].flags), show(y.keys[i].flags));
	}

	const StateGraph& a;
	const StateGraph& b;
	std::vector<std::size_t> partnerOfA;
	std::vector<std::size_t> partnerOfB;
	std::set<std::uint32_t> oneSided;
	std::uint32_t entity = 0;
	std::string_view type;
	std::vector<Visit> visits;
	std::vector<StateDifference> found;
};

/// Adds the first entity of each page of `own` that `other` does not have, byte for byte.
void FindChangedPages(const StateGraph& own, const StateGraph& other, std::set<std::uint32_t>& changed)
{
	for (const ColumnSection& section : own.GetColumns())
	{
		const ColumnSection* rival = other.FindColumns(section.type);
		const bool isAlike = rival && rival->fieldNames == section.fieldNames &&
			std::ranges::equal(rival->layout.fields, section.layout.fields, {}, &ColumnField::type, &ColumnField::type);
		for (const char* page : section.pages)
		{
			const std::uint32_t first = ReadPageHeader(page).firstEntity;
			if (const char* twin = isAlike ? rival->FindPage(first) : nullptr;
				!twin || std::memcmp(page, twin, section.layout.pageBytes) != 0)
				changed.insert(first);
		}
	}
}

} // namespace

std::string StateDifference::ToString(std::string_view firstName, std::string_view secondName) const
{
	return fmt::format("{}{}{}{} is {} in {}, {} in {}", owner, component.empty() ? "" : " ", component, field, first,
		firstName, second, secondName);
}

std::vector<StateDifference> DiffStates(const StateGraph& first, const StateGraph& second)
{
	std::set<std::uint32_t> changed;
	FindChangedPages(first, second, changed);
	FindChangedPages(second, first, changed);
	if (changed.empty())
		return Differ(first, second).Run();
	const auto isChanged = [&](std::uint32_t entity) { return changed.contains(entity); };
	return Differ(first.Expand(isChanged), second.Expand(isChanged)).Run();
}

} // namespace maniple
