#pragma once

#include "core/Log.h"
#include "core/Text.h"
#include "files/FileSystem.h"

namespace maniple
{

/// Images, sounds or other assets by path, decoded on first use. One that is missing or broken gives a placeholder and
/// one warning.
template<class Asset>
class AssetCache
{
public:
	/// For bytes that it cannot read, `decoder` throws an `Error`, or returns null, and `explainer` then says why.
	AssetCache(std::function<Asset(std::string_view)> decoder, std::function<std::string()> explainer, Log reports) :
		decode(std::move(decoder)), explain(std::move(explainer)), log(std::move(reports))
	{
	}

	/// Null if the file is missing or broken; the caller then uses its placeholder.
	const Asset& Get(const std::string& path)
	{
		const auto [entry, isNew] = entries.try_emplace(path);
		if (isNew)
			Decode(path, Read(path), entry->second);
		return entry->second.asset;
	}

	/// Adds an asset that is not a file of the mods, such as a save's thumbnail. `SetFiles` keeps it.
	void Provide(const std::string& name, std::string bytes)
	{
		if (Entry& entry = entries[name]; entry.bytes != bytes)
			Decode(name, std::move(bytes), entry);
		entries[name].provided = true;
	}

	/// The slot for an asset that the caller makes itself, with no decoding. `SetFiles` keeps it.
	Asset& Provide(const std::string& name)
	{
		Entry& entry = entries[name];
		entry.provided = true;
		return entry.asset;
	}

	/// Null if nothing has asked for this path yet.
	const Asset* FindLoaded(const std::string& path) const
	{
		const auto entry = entries.find(path);
		return entry == entries.end() ? nullptr : &entry->second.asset;
	}

	void Remove(const std::string& path) { entries.erase(path); }

	/// Switches to other files, or to none, and drops each asset whose file differs there. Returns whether it dropped
	/// any.
	bool SetFiles(std::optional<FileSystem> next)
	{
		files = std::move(next);
		return std::erase_if(entries, [&](const auto& entry) {
			return !entry.second.provided && Read(entry.first) != entry.second.bytes;
		}) > 0;
	}

private:
	struct Entry
	{
		std::optional<std::string> bytes; ///< Kept to tell whether the file has changed.
		Asset asset;
		bool provided = false;
	};

	std::optional<std::string> Read(const std::string& path) const
	{
		try
		{
			return files ? files->TryRead(path) : std::nullopt;
		}
		catch (const Error&)
		{
			return std::nullopt;
		}
	}

	void Decode(const std::string& path, std::optional<std::string>&& bytes, Entry& entry) const
	{
		entry.asset = nullptr;
		entry.bytes = std::move(bytes);
		Diagnostic cause{.message = "it is empty"};
		try
		{
			if (entry.bytes && !entry.bytes->empty() && !(entry.asset = decode(*entry.bytes)))
				cause.message = explain();
		}
		catch (const Error& error)
		{
			cause = error.GetDiagnostic();
		}
		if (entry.asset)
			return;
		if (entry.bytes)
			log.Warn({path, cause.where.line},
				fmt::format("this file cannot be decoded ({}); a placeholder is used", cause.message));
		else
			log.Warn({path},
				"no loaded mod has this file, so a placeholder is used" +
					(files ? Suggest(path, files->List(path.substr(0, path.find('/') + 1), "", true)) : ""));
	}

	std::function<Asset(std::string_view)> decode;
	std::function<std::string()> explain;
	Log log;
	std::optional<FileSystem> files;
	std::map<std::string, Entry> entries;
};

} // namespace maniple
