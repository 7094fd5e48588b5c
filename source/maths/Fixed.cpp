#include "maths/Fixed.h"

#include <cmath>
#include <fmt/core.h>

namespace maniple
{
namespace
{

constexpr std::size_t MaxDecimals = 5;

struct DecimalText
{
	bool negative = false;
	std::string_view whole;
	std::string_view decimals;
	std::string_view rest;
};

std::string_view TakeDigits(std::string_view& text)
{
	const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
	text.remove_prefix(digits.size());
	return digits;
}

DecimalText Split(std::string_view text)
{
	DecimalText parts;
	parts.negative = text.starts_with('-');
	if (parts.negative || text.starts_with('+'))
		text.remove_prefix(1);
	parts.whole = TakeDigits(text);
	if (text.starts_with('.'))
	{
		text.remove_prefix(1);
		parts.decimals = TakeDigits(text);
	}
	parts.rest = text;
	return parts;
}

} // namespace

std::optional<Fixed> Fixed::FromDouble(double value)
{
	if (!(std::abs(value) <= One))
		return std::nullopt;
	return Checked(std::llround(value * One));
}

std::optional<Fixed> Fixed::Parse(std::string_view text)
{
	const DecimalText parts = Split(text);
	std::int64_t whole = 0;
	for (const char digit : parts.whole)
		whole = std::min<std::int64_t>(whole * 10 + (digit - '0'), One);
	std::int64_t fraction = 0;
	std::int64_t scale = 1;
	for (const char digit : parts.decimals.substr(0, MaxDecimals))
	{
		fraction = fraction * 10 + (digit - '0');
		scale *= 10;
	}
	const std::int64_t size = whole * One + fraction * One / scale;
	return Checked(parts.negative ? -size : size);
}

bool Fixed::IsDecimal(std::string_view text)
{
	const DecimalText parts = Split(text);
	return parts.rest.empty() && !(parts.whole.empty() && parts.decimals.empty());
}

std::string Fixed::ToString() const
{
	const std::int64_t size = std::abs(std::int64_t{raw});
	const std::int64_t fraction = size % One;
	std::string whole = fmt::format("{}{}", raw < 0 ? "-" : "", size / One);
	if (fraction == 0)
		return whole;
	// Five decimals are finer than a 65536th, so the search ends there at the latest.
	for (std::int64_t digits = 1, scale = 10;; ++digits, scale *= 10)
		if (const std::int64_t decimals = (fraction * scale + One - 1) / One; decimals * One / scale == fraction)
			return fmt::format("{}.{:0{}}", whole, decimals, digits);
}

Fixed Fixed::Sqrt() const
{
	return raw <= 0 ? Fixed() : Saturate(IntegerSqrt(static_cast<std::uint64_t>(raw) << FractionBits));
}

std::uint32_t IntegerSqrt(std::uint64_t value)
{
	// The floating-point root is only a first guess; the loops make the result exact on any CPU.
	constexpr std::uint64_t Largest = std::numeric_limits<std::uint32_t>::max();
	std::uint64_t root = std::min(static_cast<std::uint64_t>(std::sqrt(static_cast<double>(value))), Largest);
	while (root * root > value)
		--root;
	while (root < Largest && (root + 1) * (root + 1) <= value)
		++root;
	return static_cast<std::uint32_t>(root);
}

} // namespace maniple
