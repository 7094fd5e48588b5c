#include "game/content/Manifest.h"

#include "core/Text.h"

namespace maniple
{

Manifest Manifest::Of(const FileSystem& source, const FileDigests& setUpFiles)
{
	Manifest manifest{source.GetTickMs(), source.DigestRules()};
	manifest.files.insert(setUpFiles.begin(), setUpFiles.end());
	return manifest;
}

void Manifest::Write(ByteWriter& out) const
{
	out.PutVarint(tickMs);
	out.PutVarint(files.size());
	for (const auto& [path, digest] : files)
	{
		out.PutText(path);
		out.Put(digest);
	}
}

Manifest Manifest::Read(ByteReader& in)
{
	Manifest manifest{in.GetVarint32(), {}};
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
	{
		Digest& digest = manifest.files[std::string(in.GetText())];
		digest = in.Get<Digest>();
	}
	return manifest;
}

std::string CompareContent(const Manifest& manifest, std::string_view place, const FileSystem& here,
	const std::function<bool(std::string_view path)>& matters)
{
	constexpr std::size_t MaxListed = 20;
	const FileDigests own = here.DigestRules();
	std::vector<std::string> differences;
	if (manifest.tickMs != here.GetTickMs())
		differences.push_back(
			fmt::format("mod.json differs in tickMs: {} here, and {} {}", here.GetTickMs(), manifest.tickMs, place));
	for (const auto& [path, digest] : manifest.files)
	{
		// The manifest of an old save or replay may list a compiler's file.
		if (!matters(path) || IsCompilerFile(path))
			continue;
		if (!own.contains(path) && !here.Exists(path))
			differences.push_back(fmt::format("{} is only {}", path, place));
		else if (digest != (own.contains(path) ? own.at(path) : Digest::Of(here.Read(path))))
			differences.push_back(path + " differs");
	}
	for (const auto& [path, digest] : own)
		if (matters(path) && !manifest.files.contains(path))
			differences.push_back(fmt::format("{} is not {}", path, place));
	if (const std::size_t count = differences.size(); count > MaxListed)
	{
		differences.resize(MaxListed);
		differences.push_back(fmt::format("and {} more", count - MaxListed));
	}
	return Join(differences, "; ");
}

} // namespace maniple
