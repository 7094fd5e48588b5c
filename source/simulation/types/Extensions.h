#pragma once

#include <map>
#include <memory>
#include <span>
#include <typeindex>
#include <vector>

namespace maniple
{

/// What a game adds to the folders that come after `simulation/`, such as a `MapFormat`, in a list for each C++ type.
/// The folder that declares such a type looks its list up here, so `simulation/` need not know of it.
class Extensions
{
public:
	template<class Extension>
	void Add(Extension extension)
	{
		// A new list, because copies of this object share the old one.
		const std::span<const Extension> old = List<Extension>();
		auto list = std::make_shared<std::vector<Extension>>(old.begin(), old.end());
		list->push_back(std::move(extension));
		lists[typeid(Extension)] = std::move(list);
	}

	/// In the order in which they were added.
	template<class Extension>
	std::span<const Extension> List() const
	{
		const auto found = lists.find(typeid(Extension));
		if (found == lists.end())
			return {};
		return *static_cast<const std::vector<Extension>*>(found->second.get());
	}

private:
	std::map<std::type_index, std::shared_ptr<const void>> lists;
};

} // namespace maniple
