#include "game/translation/PoFile.h"

#include "core/Text.h"
#include "files/PlainText.h"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

namespace maniple
{
namespace
{

constexpr std::string_view PoEscapeLetters = "abfnrtv\"\\";
constexpr std::string_view PoEscapedBytes = "\a\b\f\n\r\t\v\"\\";

} // namespace

struct PoFile::Entry
{
	SourcePosition where;
	std::optional<std::string> context;
	std::optional<std::string> text;
	std::optional<std::string> plural;
	std::vector<std::string> forms;
	bool isFuzzy = false;
};

class PoFile::Parser
{
public:
	Parser(PoFile& filled, const std::string& file) : target(filled), where{file} {}

	void Read(std::string_view text)
	{
		while (!text.empty())
		{
			const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
			++where.line;
			ReadLine(Trim(text.substr(0, length)));
			text.remove_prefix(length);
		}
		EndEntry();
		if (entry.context || entry.text)
			throw Error(entry.where, "this entry has no msgstr; the file may be cut short");
	}

private:
	void EndEntry()
	{
		open = nullptr;
		if (!entry.forms.empty())
			target.Add(std::exchange(entry, {}));
	}

	void ReadLine(std::string_view line)
	{
		if (line.starts_with('#'))
		{
			EndEntry();
			// The flags before an obsolete entry are that entry's.
			entry.isFuzzy = !line.starts_with("#~") &&
				(entry.isFuzzy || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos));
			return;
		}
		if (line.empty())
			return;
		RequireUtf8(line, where);
		const std::string_view keyword = line.substr(0, line.find_first_of("\" \t"));
		if (!keyword.empty())
			open = &BeginField(keyword);
		else if (!open)
			throw Error(where, "this string follows no msgid or msgstr");
		line.remove_prefix(keyword.size());
		do
			ReadString(line = Trim(line));
		while (!line.empty());
	}

	std::string& BeginField(std::string_view keyword)
	{
		if (keyword == "msgctxt" || keyword == "msgid")
			EndEntry();
		if (!entry.text && (keyword == "msgid" || (keyword == "msgctxt" && !entry.context)))
		{
			entry.where = where;
			return (keyword == "msgid" ? entry.text : entry.context).emplace();
		}
		const bool hasForms = !entry.forms.empty();
		if (entry.text && !entry.plural && !hasForms && keyword == "msgid_plural")
			return entry.plural.emplace();
		const std::string next = entry.plural ? fmt::format("msgstr[{}]", entry.forms.size())
			: entry.text && !hasForms         ? "msgstr"
											  : "msgid";
		if (keyword != next)
			throw Error(where, "expected {} here, not {}", next, Quote(keyword.substr(0, 30)));
		return entry.forms.emplace_back();
	}

	/// Adds the string at the start of `rest` to the open field, and passes it.
	void ReadString(std::string_view& rest)
	{
		if (!rest.starts_with('"'))
			throw Error(where, R"(expected text in straight quotes; within it, write a quote as \")");
		rest.remove_prefix(1);
		while (!rest.starts_with('"'))
		{
			if (rest.size() < 2)
				throw Error(where, "this string has no closing quote");
			const char byte = rest.front();
			rest.remove_prefix(1);
			*open += byte == '\\' ? ReadEscape(rest) : byte;
		}
		rest.remove_prefix(1);
	}

	char ReadEscape(std::string_view& rest) const
	{
		if (const std::size_t letter = PoEscapeLetters.find(rest.front()); letter != std::string_view::npos)
		{
			rest.remove_prefix(1);
			return PoEscapedBytes[letter];
		}
		const bool isHex = rest.front() == 'x';
		const std::string_view digits = isHex ? rest.substr(1, 2) : rest.substr(0, 3);
		unsigned char byte = 0;
		const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, isHex ? 16 : 8);
		if (failure != std::errc())
			throw Error(where, R"(this string has an unknown escape; write a backslash as \\)");
		rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
		return static_cast<char>(byte);
	}

	PoFile& target;
	SourcePosition where;
	Entry entry;
	std::string* open = nullptr; ///< The field of `entry` that a line with only a string continues.
};

PoFile::PoFile(std::string bytes, const std::string& file)
{
	constexpr std::size_t MaxBytes = 16 << 20;
	if (bytes.size() > MaxBytes)
		throw Error({file}, "this translation is larger than {} MiB", MaxBytes >> 20);
	Parser(*this, file).Read(NormaliseText(std::move(bytes)));
}

void PoFile::ReadHeader(const Entry& header)
{
	constexpr std::string_view Field = "Plural-Forms:";
	std::string_view rule = header.forms.front();
	const std::size_t at = rule.find(Field);
	if (at == std::string_view::npos)
		return;
	rule.remove_prefix(at + Field.size());
	rule = rule.substr(0, rule.find('\n'));
	try
	{
		// A template has INTEGER in place of the number.
		if (rule.find("INTEGER") == std::string_view::npos)
			plurals = PluralRule(rule);
	}
	catch (const Error& error)
	{
		throw Error(header.where, "{}", error.GetDiagnostic().message);
	}
}

std::string PoFile::ExplainFault(const Entry& entry) const
{
	if (entry.plural && entry.forms.size() != plurals.CountForms())
		return fmt::format("this entry has {}, but the header's Plural-Forms gives {}",
			CountOf(entry.forms.size(), "form"), plurals.CountForms());
	std::set<std::string, std::less<>> known;
	FillPlaceholders(entry.text.value_or("") + (entry.plural ? *entry.plural + "{count}" : ""), [&](auto name) {
		known.emplace(name);
		return std::nullopt;
	});
	std::string fault;
	for (const std::string& form : entry.forms)
	{
		if (FindNonUtf8(form) != std::string::npos)
			fault = "the escapes in this translation are not UTF-8";
		FillPlaceholders(form, [&](std::string_view name) {
			if (!known.contains(name))
				fault = fmt::format(
					"this translation has {{{}}}, which its msgid lacks; keep such names as they are", name);
			return std::nullopt;
		});
	}
	return fault;
}

void PoFile::Add(Entry entry)
{
	constexpr std::size_t MaxFaults = 100;
	if (!entry.context && entry.text == "")
		return ReadHeader(entry);
	if (entry.isFuzzy || std::ranges::all_of(entry.forms, &std::string::empty))
		return;
	std::string fault = ExplainFault(entry);
	if (fault.empty() &&
		!forms.try_emplace({entry.context.value_or(""), entry.text.value_or("")}, std::move(entry.forms)).second)
		fault = "this msgid is translated further up already; remove one, or give each a msgctxt";
	if (!fault.empty() && faults.size() < MaxFaults)
		faults.push_back({Severity::Warning, entry.where, fault, {}});
}

const std::string* PoFile::Find(const MessageKey& key) const
{
	const auto found = forms.find({key.context, key.text});
	if (found == forms.end())
		return nullptr;
	const std::size_t form = plurals.Choose(key.count.value_or(1));
	const std::string& text = found->second[std::min(form, found->second.size() - 1)];
	// An entry with no plural cannot stand for one.
	return text.empty() || (key.count && found->second.size() != plurals.CountForms()) ? nullptr : &text;
}

std::string FillPlaceholders(
	std::string_view text, const std::function<std::optional<std::string>(std::string_view name)>& lookUp)
{
	// Letters of any alphabet count, so that a name which was translated by mistake is noticed.
	const auto isInName = [](char byte) {
		const auto lower = static_cast<char>(byte | 0x20);
		return (byte & 0x80) != 0 || byte == '_' || (byte >= '0' && byte <= '9') || (lower >= 'a' && lower <= 'z');
	};
	std::string filled;
	for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;)
	{
		std::size_t close = open + 1;
		while (close < text.size() && isInName(text[close]))
			++close;
		const bool isName = close > open + 1 && text.substr(close, 1) == "}";
		const std::optional<std::string> value =
			isName ? lookUp(text.substr(open + 1, close - open - 1)) : std::nullopt;
		filled.append(text.substr(0, value ? open : close)).append(value.value_or(""));
		text.remove_prefix(value ? close + 1 : close);
	}
	return filled.append(text);
}

std::string QuoteForPo(std::string_view text)
{
	std::string quoted = "\"";
	for (const char byte : text)
		if (const std::size_t letter = PoEscapedBytes.find(byte); letter != std::string_view::npos)
			quoted.append(1, '\\').append(1, PoEscapeLetters[letter]);
		else
			quoted += byte;
	return quoted + '"';
}

} // namespace maniple
