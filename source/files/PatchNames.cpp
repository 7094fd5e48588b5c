#include "files/PatchNames.h"

#include <fmt/core.h>

namespace maniple
{

std::string PatchName::GetTarget() const
{
	constexpr std::string_view Mark = ".patch";
	return std::string(mirror).erase(mirror.rfind(Mark), Mark.size());
}

std::optional<PatchName> ParsePatchPath(std::string_view path)
{
	const bool isXml = path.ends_with(".patch.xml");
	if (!isXml && !path.ends_with(".patch.json"))
		return std::nullopt;
	PatchName name{{}, path, {}, path};
	if (const std::size_t end = path.find('/', OptionalFolder.size());
		path.starts_with(OptionalFolder) && end != std::string_view::npos)
	{
		name.condition = path.substr(OptionalFolder.size(), end - OptionalFolder.size());
		name.mirror = path.substr(end + 1);
	}
	if (isXml ? !name.mirror.starts_with("simulation/templates/") : path.starts_with("node_modules/"))
		return std::nullopt;
	return name;
}

std::optional<PatchName> ParsePatchId(std::string_view id)
{
	const std::size_t colon = id.substr(0, id.find('/')).find(':');
	std::optional<PatchName> name =
		colon == std::string_view::npos ? std::nullopt : ParsePatchPath(id.substr(colon + 1));
	if (name)
		name->mod = id.substr(0, colon);
	return name;
}

std::string EscapeModName(std::string_view name)
{
	std::string escaped;
	for (const char letter : name)
		if (letter == ':' || letter == '/' || letter == '%')
			escaped += fmt::format("%{:02X}", static_cast<int>(letter));
		else
			escaped += letter;
	return escaped;
}

std::string MakePatchId(std::string_view modName, std::string_view path)
{
	return EscapeModName(modName).append(":").append(path);
}

} // namespace maniple
