#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace maniple
{

/// The program that the engine is linked into: `maniple`, a game made with `maniple_add_game`, or a mod that was
/// packed with one of those.
struct Product
{
	std::string_view name; ///< The name of its command, and of its folder among the user's files.
	std::string_view title;
	std::string_view version;
	std::string_view summary;
	std::string_view game = {}; ///< The mod that the menu opens on, if it was packed for one.
};

/// The build generates each program's own definition.
Product GetBuiltProduct();

/// `GetBuiltProduct`, with the fields replaced that the `ProductFile` in the `ProductFolder` sets.
Product GetProduct();

/// The installation's folder, which holds the programs in `system` and their `data`.
std::filesystem::path ProductFolder();

constexpr std::string_view ProductFile = "product.txt";

/// The text of a `ProductFile`: a line `key=value` for each field, which a shell script can read too.
std::string FormatProduct(const Product& product);

} // namespace maniple
