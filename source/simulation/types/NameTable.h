#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace maniple
{

/// The numbers of interfaces, or of message types. Scripts keep these numbers in their state, so a loaded world gives
/// each name the number that it had, whatever files have been added since.
class NameTable
{
public:
	/// Lower numbers belong to C++.
	static constexpr std::uint32_t FirstScriptNumber = 256;

	/// `pinned` is what `GetScriptNames` gave in the saved world.
	NameTable(std::vector<std::string> engineNames, std::vector<std::string> pinned);

	/// Gives the name its number; nothing if it is already defined.
	std::optional<std::uint32_t> Define(const std::string& name);

	std::optional<std::uint32_t> Find(std::string_view name) const;

	/// Empty for a number that is not defined.
	std::string_view NameOf(std::uint32_t number) const;

	const std::map<std::string, std::uint32_t, std::less<>>& GetDefined() const { return defined; }
	std::vector<std::string> ListDefined() const;

	/// The scripts' names by number, including the pinned ones that no script defines any more.
	std::vector<std::string> GetScriptNames() const { return {names.begin() + FirstScriptNumber, names.end()}; }

	/// One more than the highest number.
	std::uint32_t GetLimit() const { return static_cast<std::uint32_t>(names.size()); }

private:
	std::vector<std::string> names;
	std::map<std::string, std::uint32_t, std::less<>> defined;
};

} // namespace maniple
