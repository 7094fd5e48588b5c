#include "game/view/AddOnDeclarations.h"
#include "presentation/menus/MenuLists.h"

namespace maniple
{

json::array MenuLists::ListAddOnSettings() const
{
	json::array addOns;
	for (Mod mod : context.finder.List())
		try
		{
			// The archives in a mod's folder stay shut, because they can be huge.
			if (IsModArchive(mod.path))
				mod.sources = OpenSources(mod.path);
			if (const std::optional<std::string> text = ReadOwnFile(mod, AddOnFile))
				addOns.push_back(DescribeAddOn(mod, ParseAddOnDeclarations(*text, std::string(AddOnFile))));
		}
		catch (const Error&)
		{
			continue;
		}
	return addOns;
}

} // namespace maniple
