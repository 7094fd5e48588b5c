#pragma once

#include <string_view>

namespace maniple
{

/// The program that the engine is linked into: `maniple`, or a game made with `maniple_add_game`.
struct Product
{
	std::string_view name; ///< Of its command, and of its folder among the user's files.
	std::string_view title;
	std::string_view version;
	std::string_view summary;
};

/// The build generates each program's own definition.
Product GetProduct();

} // namespace maniple
