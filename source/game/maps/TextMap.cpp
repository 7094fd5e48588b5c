#include "core/Text.h"
#include "files/PlainText.h"
#include "game/maps/MapData.h"

#include <set>

namespace maniple
{

namespace
{

constexpr std::string_view FirstLine = "maniple map 1";

class TextMapReader
{
public:
	TextMapReader(std::string_view text, const std::string& path) : rest(text), where{path} {}

	MapData Read()
	{
		if (Join(NextWords(), " ") != FirstLine)
			throw Error(
				where, "a map must start with the line \"{}\"; a higher number needs a later Maniple", FirstLine);
		for (std::vector<std::string> words = NextWords(); !words.empty(); words = NextWords())
			ReadStatement(words);
		if (!endsWithBreak)
			map.warnings.push_back({Severity::Warning, where,
				"the last line has no line break, so the file may be cut short; if it is whole, add one", {}});
		RequireSize("the end");
		if (!given.contains("kinds") && map.land.kindNames.size() > 1)
			throw Error(
				where, "several kinds are named, but no \"kinds\" says where they are; the file may be cut short");
		if (map.land.kindNames.empty())
			map.land.kindNames = {"ground"};
		return std::move(map);
	}

private:
	std::optional<std::string_view> NextLine()
	{
		if (rest.empty())
			return std::nullopt;
		const std::size_t end = std::min(rest.find('\n'), rest.size());
		const std::string_view line = rest.substr(0, end);
		endsWithBreak = end < rest.size() || Trim(line).empty();
		rest.remove_prefix(std::min(end + 1, rest.size()));
		++where.line;
		return line;
	}

	/// The words of the next line that has any, without its comment. Empty at the end of the file.
	std::vector<std::string> NextWords()
	{
		while (const std::optional<std::string_view> line = NextLine())
		{
			const std::string_view statement = line->substr(0, line->find('#'));
			RequireUtf8(statement, where);
			if (std::vector<std::string> words = SplitWords(statement); !words.empty())
				return words;
		}
		return {};
	}

	void RequireWordCount(
		const std::vector<std::string>& words, std::size_t minWords, std::size_t maxWords, std::string_view form) const
	{
		if (words.size() < minWords || words.size() > maxWords)
			throw Error(where, "write this line as \"{}\"", form);
	}

	Fixed ReadNumber(std::string_view word, Fixed minimum = Fixed::Min(), Fixed maximum = Fixed::Max()) const
	{
		const std::optional<Fixed> value = Fixed::IsDecimal(word) ? Fixed::Parse(word) : std::nullopt;
		if (!value || *value < minimum || *value > maximum)
			throw Error(where, "{} is no number from {} to {}{}", Quote(word), minimum.Floor(), maximum.Floor(),
				HintAtDecimalComma(word));
		return *value;
	}

	std::int32_t ReadInteger(std::string_view word, std::int32_t minimum, std::int32_t maximum) const
	{
		const Fixed value = ReadNumber(word, Fixed::FromInt(minimum), Fixed::FromInt(maximum));
		if (value != Fixed::FromInt(value.Floor()))
			throw Error(where, "{} must be a whole number", word);
		return value.Floor();
	}

	std::uint16_t ReadHeight(std::string_view word) const
	{
		const std::int64_t units = std::int64_t{ReadNumber(word, 0_fx, 712_fx).Raw()} * TerrainData::HeightsPerMetre;
		return static_cast<std::uint16_t>((units + Fixed::One / 2) / Fixed::One);
	}

	void RequireSize(std::string_view before) const
	{
		if (map.land.tiles == 0)
			throw Error(where, "a line \"size TILES\" must come before {}", before);
	}

	void ReadStatement(const std::vector<std::string>& words)
	{
		const std::vector<std::string> known{
			"size", "water", "height", "heights", "kind", "kinds", "settings", "entity"};
		const std::string& key = words[0];
		if (std::ranges::count(known, key) == 0)
			throw Error(where, "a map has no statement {}{}", Quote(key), Suggest(key, known));
		if (key != "kind" && key != "entity" && !given.insert(key == "heights" ? "height" : key).second)
			throw Error(where, "{} is given twice; remove one", Quote(key));
		if (key != "size" && key != "settings")
			RequireSize(Quote(key));
		if (key == "entity")
			return ReadEntity(words);
		if (key == "kind")
			return ReadKind(words);
		const bool isBlock = key.ends_with('s');
		RequireWordCount(words, isBlock ? 1 : 2, isBlock ? 1 : 2, isBlock ? key : key + " NUMBER");
		if (key == "size")
		{
			map.land = MakeLevelLand(ReadInteger(words[1], 1, TerrainData::MaxTiles), 0, "");
			map.land.kindNames.clear();
		}
		else if (key == "water")
			map.water = ReadNumber(words[1]);
		else if (key == "height")
			std::ranges::fill(map.land.heights, ReadHeight(words[1]));
		else if (key == "settings")
			ReadSettings();
		else if (key == "heights")
			ReadRows(map.land.heights, map.land.tiles + 1, key, &TextMapReader::AddHeights);
		else
			ReadRows(map.land.kinds, map.land.tiles, key, &TextMapReader::AddKinds);
	}

	void ReadEntity(const std::vector<std::string>& words)
	{
		RequireWordCount(words, 5, 6, "entity TEMPLATE PLAYER X Z [ANGLE]");
		const Fixed side = Fixed::FromInt(map.land.tiles * TileSize);
		map.entities.push_back({.templateName = words[1],
			.owner = ReadInteger(words[2], InvalidPlayer, 64),
			.place = {ReadNumber(words[3], 0_fx, side), ReadNumber(words[4], 0_fx, side)},
			.angle = words.size() > 5 ? ReadNumber(words[5]) : 0_fx,
			.where = where});
	}

	void ReadKind(const std::vector<std::string>& words)
	{
		RequireWordCount(words, 3, 3, "kind CHARACTER NAME");
		if (words[1].size() != 1 || symbols.find(words[1]) != std::string::npos)
			throw Error(
				where, "a kind needs one ASCII character of its own, other than #, and not {}", Quote(words[1]));
		symbols += words[1];
		map.land.kindNames.push_back(words[2]);
	}

	void ReadSettings()
	{
		const SourcePosition start{where.file, where.line + 1, 1};
		std::string text;
		for (std::optional<std::string_view> line = NextLine(); !line || Trim(*line) != "end"; line = NextLine())
		{
			if (!line)
				throw Error(where, "\"settings\" has no \"end\"; the file may be cut short");
			text += std::string(*line) + "\n";
		}
		const json::value settings = ParseJson(BlankJsonComments(text), start);
		if (!settings.is_object())
			throw Error(start, "the settings must be a JSON object");
		map.settings = settings.get_object();
	}

	void AddHeights(std::string_view word, Packed<std::uint16_t>& row) const
	{
		const std::size_t star = word.find('*');
		const std::int32_t count =
			star == std::string_view::npos ? 1 : ReadInteger(word.substr(0, star), 1, map.land.tiles + 1);
		row.insert(row.end(), static_cast<std::size_t>(count), ReadHeight(word.substr(star + 1)));
	}

	void AddKinds(std::string_view word, Packed<std::uint16_t>& row) const
	{
		for (const char symbol : word)
		{
			const std::size_t kind = symbols.find(symbol);
			if (kind == std::string::npos)
				throw Error(where, "{} is no kind; name it above, as in \"kind . grass\"", Quote({&symbol, 1}));
			row.push_back(static_cast<std::uint16_t>(kind));
		}
	}

	void ReadRows(Packed<std::uint16_t>& values, std::int32_t side, const std::string& block,
		void (TextMapReader::*add)(std::string_view, Packed<std::uint16_t>&) const)
	{
		values.clear();
		for (std::int32_t count = 0; count <= side; ++count)
		{
			const std::vector<std::string> words = NextWords();
			if (words.empty())
				throw Error(where, "\"{}\" has no \"end\"; the file may be cut short", block);
			const bool isEnd = words == std::vector<std::string>{"end"};
			if (isEnd != (count == side))
				throw Error(where, "\"{}\" needs {} rows and then \"end\", and this is row {}", block, side, count + 1);
			Packed<std::uint16_t> row;
			for (std::size_t i = 0; i < words.size() && !isEnd && std::ssize(row) <= side; ++i)
				(this->*add)(words[i], row);
			if (!isEnd && std::ssize(row) != side)
				throw Error(where, "this row has {} than the {} {} that it needs",
					std::ssize(row) < side ? "fewer" : "more", side, block);
			values.insert(values.end(), row.begin(), row.end());
		}
	}

	std::string_view rest;
	SourcePosition where;
	MapData map;
	std::string symbols; ///< The character of each kind of ground, by its number.
	std::set<std::string> given; ///< The statements read so far, of those that may come only once.
	bool endsWithBreak = true;
};

} // namespace

MapData ReadTextMap(std::string_view text, const std::string& path)
{
	return TextMapReader(text, path).Read();
}

TerrainData MakeLevelLand(std::int32_t tiles, std::uint16_t height, std::string kind)
{
	const auto side = static_cast<std::size_t>(tiles);
	return {tiles, Packed<std::uint16_t>((side + 1) * (side + 1), height), Packed<std::uint16_t>(side * side),
		{std::move(kind)}};
}

} // namespace maniple
