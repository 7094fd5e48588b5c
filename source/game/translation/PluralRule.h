#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace maniple
{

/// Chooses among a language's plural forms, by the `Plural-Forms` of a .po file.
class PluralRule
{
public:
	/// Reads "nplurals=N; plural=EXPRESSION;", whose expression is in C. Throws if it is malformed. The default is
	/// English.
	explicit PluralRule(std::string_view forms = "nplurals=2; plural=n != 1;");

	std::size_t CountForms() const { return formCount; }

	/// The index of the form for that count; 0 if the expression gives none.
	std::size_t Choose(std::uint64_t count) const;

private:
	class Parser;

	struct Node
	{
		std::string_view symbol; ///< An operator, "n", or empty for a number.
		std::uint64_t number = 0;
		std::vector<Node> operands;

		std::uint64_t Evaluate(std::uint64_t n) const;
	};

	std::size_t formCount = 0;
	Node expression;
};

} // namespace maniple
