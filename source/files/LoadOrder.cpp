#include "files/LoadOrder.h"

#include "core/Text.h"

#include <algorithm>
#include <map>

namespace maniple
{
namespace
{

using ModPlacesByName = std::map<std::string_view, std::size_t>;

ModPlacesByName IndexByName(const std::vector<Mod>& mods)
{
	ModPlacesByName places;
	for (std::size_t i = 0; i < mods.size(); ++i)
		places.emplace(mods[i].name, i);
	return places;
}

class LoadOrderSorter
{
public:
	explicit LoadOrderSorter(const std::vector<Mod>& given) :
		mods(given), places(IndexByName(given)), rules(given.size()), states(given.size(), State::Unseen)
	{
		for (std::size_t i = 0; i < mods.size(); ++i)
			AddRules(i);
		for (std::vector<Rule>& ofMod : rules)
			std::ranges::stable_sort(ofMod, {}, &Rule::earlier);
	}

	std::vector<std::size_t> Sort()
	{
		for (std::size_t i = 0; i < mods.size(); ++i)
			Place(i);
		return std::move(order);
	}

private:
	enum class State
	{
		Unseen,
		Waiting,
		Placed
	};

	/// One mod must load before another, because of an entry in the mod.json of `author`.
	struct Rule
	{
		std::size_t earlier = 0;
		std::size_t later = 0;
		const Mod* author = nullptr;
		const Dependency* entry = nullptr;
		std::string_view key;
	};

	const Mod* FindLoaded(const Dependency& entry) const
	{
		const auto found = places.find(entry.name);
		return found == places.end() ? nullptr : &mods[found->second];
	}

	void AddRules(std::size_t place)
	{
		const Mod& mod = mods[place];
		for (const Dependency& entry : mod.conflicts)
			if (const Mod* other = FindLoaded(entry); other && other != &mod && entry.Accepts(other->version))
				throw Error(mod.PlaceInManifest(entry.line), "{} conflicts with {} {}; use only one of them", mod.name,
					other->name, other->version);
		for (const Dependency& entry : mod.optionalDependencies)
			if (const Mod* other = FindLoaded(entry))
				RequireVersion(mod, entry, *other);

		for (const auto& [key, entries] :
			{std::pair("dependencies", &mod.dependencies), std::pair("optionalDependencies", &mod.optionalDependencies),
				std::pair("loadAfter", &mod.loadAfter), std::pair("loadBefore", &mod.loadBefore)})
			for (const Dependency& entry : *entries)
				if (const Mod* other = FindLoaded(entry); other && entry.Accepts(other->version))
				{
					Rule rule{places.at(entry.name), place, &mod, &entry, key};
					if (entries == &mod.loadBefore)
						std::swap(rule.earlier, rule.later);
					rules[rule.later].push_back(rule);
				}
	}

	void Place(std::size_t place)
	{
		if (states[place] == State::Placed)
			return;
		if (states[place] == State::Waiting)
			throw DescribeCycle(place);
		states[place] = State::Waiting;
		for (const Rule& rule : rules[place])
		{
			followed.push_back(&rule);
			Place(rule.earlier);
			followed.pop_back();
		}
		states[place] = State::Placed;
		order.push_back(place);
	}

	Error DescribeCycle(std::size_t start) const
	{
		Diagnostic cycle;
		std::string names;
		for (auto step = std::ranges::find(followed, start, &Rule::later); step != followed.end(); ++step)
		{
			const Rule& rule = **step;
			const SourcePosition where = rule.author->PlaceInManifest(rule.entry->line);
			names += mods[rule.later].name + " -> ";
			cycle.details += fmt::format(
				"\n  {}: {} has {} in \"{}\"", where.ToString(), rule.author->name, Quote(rule.entry->name), rule.key);
			// A true dependency is the entry that can least be spared.
			if (rule.key != "dependencies" || cycle.where.file.empty())
				cycle.where = where;
		}
		cycle.message = fmt::format(
			"these mods must each load after the next, in a cycle: {}{}; remove one entry", names, mods[start].name);
		return Error(cycle);
	}

	const std::vector<Mod>& mods;
	ModPlacesByName places;
	std::vector<std::vector<Rule>> rules; ///< By the later mod.
	std::vector<State> states;
	std::vector<const Rule*> followed; ///< The chain that leads to the mod being placed.
	std::vector<std::size_t> order;
};

} // namespace

std::vector<Mod> SortIntoLoadOrder(std::vector<Mod> mods)
{
	const std::vector<std::size_t> order = LoadOrderSorter(mods).Sort();
	std::vector<Mod> sorted;
	sorted.reserve(mods.size());
	for (const std::size_t place : order)
		sorted.push_back(std::move(mods[place]));
	return sorted;
}

void RequireVersion(const Mod& mod, const Dependency& dependency, const Mod& found)
{
	if (!dependency.Accepts(found.version))
		throw Error(mod.PlaceInManifest(dependency.line), "{} depends on {}{}{}, but {} is version {}", mod.name,
			dependency.name, dependency.relation, dependency.version, found.path.string(), found.version);
}

DependencyGraph::DependencyGraph(const std::vector<Mod>& loaded) : first(loaded.data())
{
	const ModPlacesByName places = IndexByName(loaded);
	for (const Mod& mod : loaded)
	{
		std::vector<bool> own(bases.size() + 1);
		own.back() = true;
		for (const std::vector<Dependency>* entries : {&mod.dependencies, &mod.optionalDependencies})
			for (const Dependency& entry : *entries)
				if (const auto base = places.find(entry.name); base != places.end() && base->second < bases.size())
					for (std::size_t i = 0; i <= base->second; ++i)
						own[i] = own[i] || bases[base->second][i];
		bases.push_back(std::move(own));
	}
}

bool DependencyGraph::BuildsOn(const Mod& later, const Mod& earlier) const
{
	return &earlier <= &later &&
		bases[static_cast<std::size_t>(&later - first)][static_cast<std::size_t>(&earlier - first)];
}

} // namespace maniple
