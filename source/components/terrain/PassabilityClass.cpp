#include "components/terrain/PassabilityClass.h"
#include "core/Text.h"
#include "files/Xml.h"

namespace maniple
{

namespace
{

constexpr std::string_view ConfigFile = "simulation/data/pathfinder.xml";

SourcePosition PositionOf(const XmlElement& element)
{
	return {std::string(ConfigFile), element.line, element.column};
}

Fixed ReadMetres(const XmlElement& element, Fixed minimum, Fixed maximum)
{
	const std::string_view text = Trim(element.text);
	const std::optional<Fixed> value = Fixed::IsDecimal(text) ? Fixed::Parse(text) : std::nullopt;
	if (!value || *value < minimum || *value > maximum)
		throw Error(PositionOf(element), "<{}> must be a number from {} to {}, not {}", element.name,
			minimum.ToString(), maximum.ToString(), Quote(text));
	return *value;
}

ObstructionFilter ReadObstructionFilter(const XmlElement& element)
{
	const std::vector<std::string> names{"none", "pathfinding", "foundation"};
	const auto found = std::ranges::find(names, Trim(element.text));
	if (found == names.end())
		throw Error(
			PositionOf(element), "<Obstructions> must be one of {}, not {}", Join(names, ", "), Quote(element.text));
	return static_cast<ObstructionFilter>(found - names.begin());
}

PassabilityClass ReadClass(const XmlElement& element)
{
	PassabilityClass result{element.name};
	const std::map<std::string, Fixed*> limits{{"MinWaterDepth", &result.minDepth}, {"MaxWaterDepth", &result.maxDepth},
		{"MaxTerrainSlope", &result.maxSlope}, {"MinShoreDistance", &result.minShore},
		{"MaxShoreDistance", &result.maxShore}};
	std::vector<std::string> known{"Obstructions", "Clearance", "BlockedKinds"};
	for (const auto& [name, limit] : limits)
		known.push_back(name);
	for (const XmlElement& field : element.children)
		if (limits.contains(field.name))
			*limits.at(field.name) = ReadMetres(field, -10000_fx, 10000_fx);
		else if (field.name == "Clearance")
			result.clearance = ReadMetres(field, 0_fx, 64_fx);
		else if (field.name == "Obstructions")
			result.obstructions = ReadObstructionFilter(field);
		else if (field.name == "BlockedKinds")
			result.blockedKinds = SplitWords(field.text);
		else
			throw Error(PositionOf(field), "a passability class has no <{}>{}", field.name,
				Suggest(field.name, known, "<", ">"));
	return result;
}

} // namespace

PassabilityConfig PassabilityConfig::Read(const FileSystem& files)
{
	PassabilityConfig config;
	const std::optional<std::string> text = files.TryRead(ConfigFile);
	if (!text)
		return {{{.name = "default", .maxDepth = 2_fx, .maxSlope = 1_fx, .clearance = 0.8_fx}}};
	const XmlElement root = ParseXml(*text, std::string(ConfigFile));
	for (const XmlElement& part : root.children)
		if (part.name == "Border")
			config.border = ReadMetres(part, 0_fx, 64_fx).Floor();
		else if (part.name == "MaxSameTurnMoves")
			config.maxSameTurnMoves = static_cast<std::size_t>(ReadMetres(part, 0_fx, Fixed::Max()).Floor());
		else if (part.name == "PassabilityClasses")
			for (const XmlElement& element : part.children)
			{
				if (std::ranges::count(config.classes, element.name, &PassabilityClass::name) != 0)
					throw Error(PositionOf(element), "the class {} is given twice; remove one", element.name);
				config.classes.push_back(ReadClass(element));
			}
	if (config.classes.empty() || config.classes.size() > MaxClasses)
		throw Error(PositionOf(root), "<PassabilityClasses> must hold 1 to {} classes, not {}", MaxClasses,
			config.classes.size());
	for (PassabilityClass& each : config.classes)
		each.isClassic = std::ranges::count(root.children, "Pushing", &XmlElement::name) != 0;
	std::ranges::sort(config.classes, {}, &PassabilityClass::name);
	return config;
}

std::size_t PassabilityConfig::IndexOf(std::string_view name) const
{
	const auto found = std::ranges::find(classes, name, &PassabilityClass::name);
	if (found != classes.end())
		return static_cast<std::size_t>(found - classes.begin());
	std::vector<std::string> names;
	for (const PassabilityClass& each : classes)
		names.push_back(each.name);
	throw Error(
		"{} is no passability class; choose from {}, or add it to {}", Quote(name), Join(names, ", "), ConfigFile);
}

} // namespace maniple
