#include "core/Error.h"
#include "core/Files.h"
#include "files/FileNames.h"
#include "files/FileSource.h"
#include "files/Limits.h"
#include "files/PlainText.h"

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>
#include <tuple>
#include <utility>
#include <zip.h>

namespace maniple
{
namespace
{

zip_t* OpenArchive(const std::filesystem::path& path)
{
	std::string cause;
	try
	{
		platform::InputStream file = platform::OpenToRead(path);
		// The zip source takes ownership of the file, and the archive takes ownership of the source.
		zip_source_t* source = zip_source_filep_create(file.get(), 0, 0, nullptr);
		if (!source)
			throw std::bad_alloc();
		std::ignore = file.release();
		zip_error_t failure;
		zip_error_init(&failure);
		zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &failure);
		cause = zip_error_strerror(&failure);
		zip_error_fini(&failure);
		if (archive)
			return archive;
		zip_source_free(source);
	}
	catch (const std::system_error& error)
	{
		cause = platform::DescribeFailure(error.code(), path);
	}
	throw Error({path.string()}, "cannot open this as a zip archive: {}", cause);
}

class ZipSource : public FileSource
{
public:
	explicit ZipSource(const std::filesystem::path& path) : name(path.string())
	{
		archive.reset(OpenArchive(path));
		const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
		entries.reserve(std::min<zip_uint64_t>(count, limits::Files));
		for (zip_uint64_t index = 0; index < count; ++index)
		{
			const char* stored = zip_get_name(archive.get(), index, ZIP_FL_ENC_GUESS);
			std::string entry = ComposeAccents(stored ? stored : "/");
			std::replace(entry.begin(), entry.end(), '\\', '/');
			if (entry.starts_with("./"))
				entry.erase(0, 2);
			if (!IsIgnoredPath(entry))
				entries.push_back(
					{stored && entry == stored ? std::string_view(stored) : respelt.emplace_back(entry), index});
		}
		// Of several entries with one name, the first counts.
		std::ranges::stable_sort(entries, {}, &Entry::path);
		const auto isTwin = [](const Entry& left, const Entry& right) { return left.path == right.path; };
		entries.erase(std::unique(entries.begin(), entries.end(), isTwin), entries.end());
		StripTopFolder();
		limits::SizeCounter counter(name);
		for (const auto& [entry, index] : entries)
			counter.Add(entry, IsRuleFile(entry) ? GetStatedSize(index) : 0);
	}

	std::vector<std::string> List() const override
	{
		std::vector<std::string> paths;
		paths.reserve(entries.size());
		for (const auto& entry : entries)
			paths.emplace_back(entry.path);
		return paths;
	}

	std::string Read(const std::string& path) const override
	{
		const SourcePosition where{name + "/" + path};
		const Entry* entry = Find(path);
		if (!entry)
			throw Error(where, "the archive holds no such file");
		const std::scoped_lock lock(reading);
		const std::uint64_t statedSize = GetStatedSize(entry->index);
		limits::CheckFileSize(path, statedSize, where.file);
		const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
			zip_fopen_index(archive.get(), entry->index, 0), &zip_fclose);
		if (!file)
			throw Error(where, "cannot unpack this file: {}", zip_strerror(archive.get()));
		std::string bytes;
		std::array<char, 16384> buffer;
		while (const zip_int64_t size = zip_fread(file.get(), buffer.data(), buffer.size()))
		{
			if (size < 0)
				throw Error(where, "cannot unpack this file: {}", zip_file_strerror(file.get()));
			if (bytes.size() + static_cast<std::uint64_t>(size) > statedSize)
				throw Error(where, "this file unpacks to more than the {} bytes that the archive states; pack it again",
					statedSize);
			bytes.append(buffer.data(), static_cast<std::size_t>(size));
		}
		return bytes;
	}

private:
	struct Entry
	{
		std::string_view path; ///< In the archive's own directory, or in `respelt`.
		zip_uint64_t index = 0;
	};

	const Entry* Find(std::string_view path) const
	{
		const auto found = std::ranges::lower_bound(entries, path, {}, &Entry::path);
		return found != entries.end() && found->path == path ? &*found : nullptr;
	}

	std::uint64_t GetStatedSize(zip_uint64_t index) const
	{
		zip_stat_t status;
		return zip_stat_index(archive.get(), index, ZIP_FL_ENC_RAW, &status) == 0 ? status.size : 0;
	}

	/// If mod.json lies in the archive's only folder, makes that folder the root. Files beside it, such as a readme,
	/// are dropped.
	void StripTopFolder()
	{
		if (Find("mod.json"))
			return;
		std::string folder;
		for (const auto& [entry, index] : entries)
		{
			const std::string_view top = entry.substr(0, entry.find('/') + 1);
			if (!folder.empty() && !top.empty() && top != folder)
				return;
			if (folder.empty())
				folder = top;
		}
		if (!Find(folder + "mod.json"))
			return;
		for (const auto& [entry, index] : std::exchange(entries, {}))
			if (entry.starts_with(folder))
				entries.push_back({entry.substr(folder.size()), index});
	}

	std::string name;
	std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, &zip_discard};
	std::vector<Entry> entries; ///< Sorted by path.
	std::deque<std::string> respelt;
	mutable std::mutex reading;
};

} // namespace

std::shared_ptr<const FileSource> OpenZip(const std::filesystem::path& archive)
{
	return std::make_shared<ZipSource>(archive);
}

} // namespace maniple
