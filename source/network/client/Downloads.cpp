#include "network/client/Downloads.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "network/match/Content.h"
#include "network/match/Crypto.h"

namespace maniple
{

void ReportProgress(const EventReporter& report, const std::string& what, double before, double now)
{
	if (const auto quarters = static_cast<std::size_t>(now * 4); quarters != static_cast<std::size_t>(before * 4))
		report("progress",
			fmt::format("receiving {} [{:<20}] {}%", what, std::string(quarters * 5, '#'), quarters * 25),
			{{"percent", quarters * 25}});
}

Downloads::Downloads(const JoinOptions& chosen, const SessionContext& given, const EventReporter& reporter,
	SendToHost sender, protocol::Content needed, bool isLocal) :
	join(chosen),
	context(given), report(reporter), send(std::move(sender)), content(std::move(needed)), copies(content.mods.size()),
	isAccepted(chosen.download)
{
	Locate(isLocal && !join.download);
	Proceed();
}

void Downloads::Locate(bool isLocal)
{
	const ModFinder finder = context.finder.Cached();
	for (const std::string& reference : join.mods)
	{
		const std::string name = finder.Find(reference).name;
		const auto same = std::ranges::find_if(content.mods, [&](const auto& mod) { return mod.name == name; });
		(same == content.mods.end()
				? copies.emplace_back()
				: copies[static_cast<std::size_t>(same - content.mods.begin())]) = {reference, true};
	}
	for (std::size_t i = 0; i < content.mods.size(); ++i)
	{
		const protocol::ModEntry& mod = content.mods[i];
		// The host chooses the name, so it must not be taken for a path.
		const bool isPlainName = mod.name.find('/') == std::string::npos && !mod.name.starts_with('.');
		for (const std::string reference : {isLocal ? mod.location.c_str() : "", isPlainName ? mod.name.c_str() : ""})
		{
			try
			{
				if (copies[i].reference.empty() && !reference.empty() && finder.Find(reference).name == mod.name)
					copies[i].reference = reference;
			}
			catch (const Error&)
			{
				continue;
			}
		}
	}
}

std::string Downloads::Compare()
{
	std::vector<std::string> references;
	std::vector<std::string> missing;
	for (std::size_t i = 0; i < copies.size(); ++i)
		if (copies[i].reference.empty())
			missing.push_back(content.mods[i].name);
		else
			references.push_back(copies[i].reference);
	std::string differences;
	try
	{
		files.reset();
		files = FileSystem(context.finder.Resolve(references)).Frozen();
		differences = references.empty() ? "there is nothing to play with" : CompareWithHost(content, *files);
	}
	catch (const Error& error)
	{
		differences = error.GetDiagnostic().message;
	}
	// A missing mod matters only if the manifests differ: an add-on with only art or sound is not in them.
	return differences.empty() || missing.empty()
		? differences
		: fmt::format("this machine lacks {}; {}", Join(missing, ", "), differences);
}

std::optional<std::uint32_t> Downloads::ChooseNext(bool differs) const
{
	const std::vector<ModReference> own = files && differs ? ListModReferences(*files) : std::vector<ModReference>();
	const bool hasAll = std::ranges::none_of(copies, [](const Copy& copy) { return copy.reference.empty(); });
	const auto need = [&](std::uint32_t number) {
		const protocol::ModEntry& mod = content.mods[number];
		if (copies[number].isSettled)
			return 0;
		if (copies[number].reference.empty())
			return differs || join.download ? 3 : 0;
		const auto twin = std::ranges::find(own, std::string(mod.name), &ModReference::name);
		if (twin != own.end() && (twin->hash != mod.hash || twin->mapHash != mod.mapHash))
			return 2;
		// The difference may lie in a file that neither hash covers.
		return differs && hasAll && (isAccepted || !join.headless) ? 1 : 0;
	};
	std::optional<std::uint32_t> best;
	for (std::uint32_t number = 0; number < content.mods.size(); ++number)
		if (need(number) >= (best ? need(*best) : 1))
			best = number;
	return best;
}

void Downloads::Proceed()
{
	offer.reset();
	const std::string differences = Compare();
	current = ChooseNext(!differences.empty());
	if (!current)
		return send(protocol::ContentReport{differences.empty() ? "" : advice + differences});
	copies[*current].isSettled = true;
	send(protocol::ModRequest{*current, false});
}

std::filesystem::path Downloads::GetPath() const
{
	// A mod with no name of its own is named after its file, so the hash goes into the folder's name instead.
	const std::filesystem::path plain =
		context.userFiles.PathOf("downloads", content.mods[current.value()].name + ".zip");
	return plain.parent_path() / offer.value().hash.c_str() / plain.filename();
}

void Downloads::Handle(const protocol::ModOffer& offered)
{
	constexpr std::size_t HashDigits = 32;
	if (offered.mod != current || offer)
		throw Error("the host offered a mod that was not asked for");
	const std::string& name = content.mods[offered.mod].name;
	if (!offered.refusal.empty())
	{
		advice += fmt::format("{} cannot be downloaded, because {}; ", name, offered.refusal.c_str());
		return Proceed();
	}
	if (offered.hash.size() != HashDigits || offered.hash.find_first_not_of("0123456789abcdef") != std::string::npos)
		throw Error("the host offered the mod {} with no valid hash", name);
	offer = offered;
	if (std::error_code ignored;
		std::filesystem::exists(GetPath(), ignored) && HashSecurely(ReadFile(GetPath())) == offered.hash)
		return Use(GetPath());
	if (offered.size > limits::DownloadBytes - fetchedBytes)
		throw Error("with {}, the host's mods are larger than the limit for downloads, which is {} MiB", name,
			limits::DownloadBytes >> 20);
	if (isAccepted)
		send(protocol::ModRequest{offered.mod, true});
	else if (join.headless)
	{
		advice += fmt::format("--download would fetch {} ({} KiB) from the host; ", name, (offered.size + 1023) >> 10);
		Proceed();
	}
}

void Downloads::Accept()
{
	if (!std::exchange(isAccepted, true) && offer)
		send(protocol::ModRequest{offer->mod, true});
}

void Downloads::Handle(const protocol::Chunk& chunk)
{
	if (!offer || !isAccepted || chunk.transfer != offer->mod || chunk.total != offer->size)
		throw Error("the host sent a download that was not asked for");
	const std::string& name = content.mods[offer->mod].name;
	const double before = received.GetProgress(offer->mod);
	received.Add(chunk, limits::DownloadBytes);
	if (join.headless)
		ReportProgress(report, name, before, received.GetProgress(offer->mod));
	const std::optional<std::string> zip = received.TakeComplete(offer->mod);
	if (!zip)
		return;
	if (HashSecurely(*zip) != offer->hash)
		throw Error("the download of {} does not match its hash, and is not kept", name);
	fetchedBytes += zip->size();
	// The download is never unpacked, so no name inside it becomes a path on this disk.
	const std::filesystem::path path = GetPath();
	std::error_code reportedOnWrite;
	std::filesystem::create_directories(path.parent_path(), reportedOnWrite);
	WriteFileAtomically(path, *zip);
	report("downloaded", fmt::format("downloaded {} to {}", name, path.string()), {{"path", path.string()}});
	Use(path);
}

void Downloads::Use(const std::filesystem::path& path)
{
	copies[current.value()].reference = path.string();
	Proceed();
}

json::value Downloads::GetQuestion() const
{
	if (!offer || isAccepted)
		return {};
	return {{"name", content.mods[offer->mod].name.c_str()}, {"bytes", offer->size}};
}

std::optional<double> Downloads::GetProgress() const
{
	return offer && isAccepted ? std::optional(received.GetProgress(offer->mod)) : std::nullopt;
}

} // namespace maniple
