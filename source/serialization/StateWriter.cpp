#include "serialization/StateWriter.h"

#include "core/Platform.h"

#include <limits>

namespace maniple
{

void StateWriter::BeginType(std::string_view name, std::uint32_t version)
{
	type = {std::string(name)};
	typeVersion = version;
	typeStarted = false;
	boundary = 0;
}

void StateWriter::CrossBoundary(std::uint32_t entity)
{
	if (IsSave())
	{
		out.PutText(type.name);
		out.PutVarint(typeVersion);
		boundary = std::numeric_limits<std::uint32_t>::max();
	}
	else
	{
		const std::uint32_t first = HashTree::FirstOfRange(entity);
		if (typeStarted && type.ranges.back().firstEntity == first)
			CloseLeaf();
		else
		{
			CloseRange();
			type.ranges.push_back({first});
		}
		if (purpose == Purpose::HashWithLeaves)
			type.ranges.back().leaves.push_back({entity});
		else
			boundary = first + HashTree::RangeSize;
	}
	typeStarted = true;
}

void StateWriter::CloseLeaf()
{
	if (purpose == Purpose::HashWithLeaves)
		type.ranges.back().leaves.back().hash = Digest::Of(out.View().substr(leafStart));
	leafStart = out.View().size();
}

void StateWriter::CloseRange()
{
	if (!typeStarted)
		return;
	CloseLeaf();
	type.ranges.back().hash = Digest::Of(out.View());
	out.Clear();
	leafStart = 0;
}

void StateWriter::EndType()
{
	if (!typeStarted)
		return;
	if (IsSave())
		return out.Put<std::uint32_t>(0);
	CloseRange();
	Join(type.name, std::move(type.ranges));
}

void StateWriter::Join(std::string_view name, std::vector<HashTree::Range> ranges)
{
	if (ranges.empty())
		return;
	std::vector<Digest> hashes(ranges.size());
	std::ranges::transform(ranges, hashes.begin(), &HashTree::Range::hash);
	tree.types.push_back({std::string(name), HashTree::JoinRanges(hashes), std::move(ranges)});
}

void StateWriter::PutNumberedLayout(const Layout& layout)
{
	const auto [entry, isNew] =
		layoutNumbers.try_emplace(layout.GetDigest(), static_cast<std::uint32_t>(layoutNumbers.size()));
	out.PutVarint(entry->second);
	if (isNew)
		out.PutBytes(layout.GetBytes());
}

std::string StateWriter::FinishSave()
{
	out.PutText("");
	std::string bytes;
	bytes.reserve(out.View().size());
	platform::PreferLargePages(bytes.data(), bytes.capacity());
	bytes += out.View();
	out.Clear();
	layoutNumbers.clear();
	return bytes;
}

HashTree StateWriter::FinishHash()
{
	for (const HashTree::Type& each : tree.types)
	{
		out.PutText(each.name);
		out.Put(each.hash);
	}
	tree.hash = Digest::Of(out.View());
	return std::move(tree);
}

} // namespace maniple
