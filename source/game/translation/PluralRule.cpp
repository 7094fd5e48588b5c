#include "game/translation/PluralRule.h"

#include "core/Error.h"
#include "core/Text.h"

#include <array>
#include <charconv>

namespace maniple
{

class PluralRule::Parser
{
public:
	explicit Parser(std::string_view text) : rest(text) {}

	bool Take(std::string_view symbol)
	{
		rest = Trim(rest);
		const bool isNext = rest.starts_with(symbol);
		rest.remove_prefix(isNext ? symbol.size() : 0);
		return isNext;
	}

	void Expect(std::string_view symbol)
	{
		if (!Take(symbol))
			Refuse(Quote(symbol));
	}

	void ExpectEnd()
	{
		if (!Take(";") && !rest.empty())
			Refuse("an operator");
	}

	std::uint64_t ReadNumber()
	{
		rest = Trim(rest);
		std::uint64_t number = 0;
		const auto [end, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
		if (failure != std::errc())
			Refuse("a number");
		rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
		return number;
	}

	Node ReadConditional()
	{
		Node test = ReadBinary(0);
		if (!Take("?"))
			return test;
		Node yes = ReadConditional();
		Expect(":");
		return Combine("?", std::move(test), std::move(yes), ReadConditional());
	}

private:
	/// By rising precedence. Of two with the same start, the longer comes first.
	static constexpr std::array<std::array<std::string_view, 4>, 6> Operators{
		{{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}};

	template<class... Nodes>
	static Node Combine(std::string_view symbol, Nodes... operands)
	{
		Node node{symbol};
		(node.operands.push_back(std::move(operands)), ...);
		return node;
	}

	Node ReadBinary(std::size_t level)
	{
		if (level == Operators.size())
			return ReadOperand();
		for (Node left = ReadBinary(level + 1);;)
		{
			std::string_view symbol;
			for (const std::string_view each : Operators[level])
				if (symbol.empty() && Take(each))
					symbol = each;
			if (symbol.empty())
				return left;
			left = Combine(symbol, std::move(left), ReadBinary(level + 1));
		}
	}

	Node ReadOperand()
	{
		if (Take("n"))
			return {"n"};
		if (Take("!"))
			return Combine("==", ReadOperand(), Node());
		if (!Take("("))
			return {"", ReadNumber()};
		Node inner = ReadConditional();
		Expect(")");
		return inner;
	}

	[[noreturn]] void Refuse(const std::string& wanted) const
	{
		throw Error(
			R"(Plural-Forms lacks {} before {}; for English it is "nplurals=2; plural=n != 1;")", wanted, Quote(rest));
	}

	std::string_view rest;
};

PluralRule::PluralRule(std::string_view forms)
{
	// The length bounds the depth of the recursion. Breton's rule, the longest in use, has about 300 characters.
	constexpr std::size_t MaxLength = 600;
	constexpr std::uint64_t MaxForms = 10;
	if (forms.size() > MaxLength)
		throw Error("Plural-Forms is longer than {} characters", MaxLength);
	Parser parser(forms);
	parser.Expect("nplurals");
	parser.Expect("=");
	const std::uint64_t count = parser.ReadNumber();
	if (count < 1 || count > MaxForms)
		throw Error("nplurals must be from 1 to {}", MaxForms);
	formCount = static_cast<std::size_t>(count);
	for (const char* word : {";", "plural", "="})
		parser.Expect(word);
	expression = parser.ReadConditional();
	parser.ExpectEnd();
}

std::size_t PluralRule::Choose(std::uint64_t count) const
{
	const std::uint64_t form = expression.Evaluate(count);
	return form < formCount ? static_cast<std::size_t>(form) : 0;
}

std::uint64_t PluralRule::Node::Evaluate(std::uint64_t n) const
{
	if (operands.empty())
		return symbol.empty() ? number : n;
	const std::uint64_t a = operands[0].Evaluate(n);
	if (symbol == "?")
		return operands[a != 0 ? 1 : 2].Evaluate(n);
	const std::uint64_t b = operands[1].Evaluate(n);
	const bool allowsEqual = symbol.size() > 1 && a == b;
	switch (symbol.front())
	{
	case '|':
		return a != 0 || b != 0;
	case '&':
		return a != 0 && b != 0;
	case '=':
		return a == b;
	case '!':
		return a != b;
	case '<':
		return a < b || allowsEqual;
	case '>':
		return a > b || allowsEqual;
	case '+':
		return a + b;
	case '-':
		return a - b;
	case '*':
		return a * b;
	case '/':
		return b == 0 ? 0 : a / b;
	default:
		return b == 0 ? 0 : a % b;
	}
}

} // namespace maniple
