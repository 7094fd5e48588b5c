#include "files/JsonPatch.h"

#include "files/JsonOutline.h"

#include <unordered_map>

namespace maniple
{
namespace
{

void MergeJson(JsonOutline& target, JsonOutline& patch)
{
	if (!patch.IsObject() || !target.IsObject())
	{
		target.text = patch.text;
		target.children.clear();
	}
	if (!patch.IsObject())
		return;
	std::unordered_map<std::string_view, JsonOutline*> changes;
	for (JsonOutline& change : patch.children)
		changes.emplace(change.key, &change);
	const auto apply = [](JsonOutline& member, JsonOutline& change) {
		if (change.IsNull())
			member.text = {};
		else
			MergeJson(member, change);
	};
	for (JsonOutline& member : target.children)
		if (const auto change = changes.extract(member.key))
			apply(member, *change.mapped());
	for (JsonOutline& change : patch.children)
		if (changes.contains(change.key))
			apply(target.children.emplace_back(JsonOutline{change.key, change.writtenKey}), change);
	std::erase_if(target.children, [](const JsonOutline& member) { return member.text.empty(); });
}

void WriteMerged(const JsonOutline& value, std::string& out)
{
	if (!value.IsObject())
	{
		out += value.text;
		return;
	}
	out += '{';
	for (const JsonOutline& member : value.children)
	{
		out.append(&member == value.children.data() ? "" : ",").append(member.writtenKey).append(":");
		WriteMerged(member, out);
	}
	out += '}';
}

} // namespace

std::string ApplyMergePatches(const NamedText& target, const std::vector<NamedText>& patches)
{
	JsonOutline result = OutlineJson(target.text, target.name);
	for (const auto& [name, text] : patches)
	{
		JsonOutline patch = OutlineJson(text, name);
		MergeJson(result, patch);
	}
	std::string merged;
	WriteMerged(result, merged);
	return merged;
}

} // namespace maniple
