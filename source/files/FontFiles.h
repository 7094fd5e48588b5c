#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace maniple
{

/// Where a portable archive has its fonts, below the `ProductFolder`.
constexpr std::string_view BundledFontFolder = "runtime/fonts";

/// The file of the font "text", "bold" or "code". Throws for another name, or if the font is not installed.
std::filesystem::path FindFont(const std::string& face);

/// The files of all the fonts that `FindFont` knows.
std::vector<std::filesystem::path> FindAllFonts();

} // namespace maniple
