#include "core/Product.h"

#include "core/Platform.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>

namespace maniple
{
namespace
{

constexpr std::array<std::pair<const char*, std::string_view Product::*>, 5> ProductFields{
	{{"name", &Product::name}, {"title", &Product::title}, {"version", &Product::version},
		{"summary", &Product::summary}, {"game", &Product::game}}};

std::map<std::string, std::string> ReadProductFile()
{
	std::map<std::string, std::string> values;
	std::ifstream file;
	try
	{
		file.open(ProductFolder() / ProductFile);
	}
	catch (const std::filesystem::filesystem_error&)
	{
		// A program that cannot find its own folder must still be able to name itself in the error.
		return values;
	}
	for (std::string line; std::getline(file, line);)
		if (const std::size_t equals = line.find('='); equals != std::string::npos)
			values[line.substr(0, equals)] = line.substr(equals + 1);
	return values;
}

} // namespace

/// The default, for a program that links only some of the libraries and has no generated definition.
__attribute__((weak)) Product GetBuiltProduct()
{
	return {"maniple", "Maniple", "", ""};
}

Product GetProduct()
{
	static const std::map<std::string, std::string> values = ReadProductFile();
	Product product = GetBuiltProduct();
	for (const auto& [key, field] : ProductFields)
		if (const auto found = values.find(key); found != values.end())
			product.*field = found->second;
	return product;
}

std::filesystem::path ProductFolder()
{
	return platform::ExecutablePath().parent_path().parent_path();
}

std::string FormatProduct(const Product& product)
{
	std::string text;
	for (const auto& [key, field] : ProductFields)
	{
		std::string line = std::string(key) + "=" + std::string(product.*field);
		std::ranges::replace_if(
			line, [](unsigned char letter) { return letter < ' '; }, ' ');
		text += line + "\n";
	}
	return text;
}

} // namespace maniple
