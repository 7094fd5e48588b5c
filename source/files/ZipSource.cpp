#include "core/Error.h"
#include "files/FileSource.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <unordered_map>
#include <zip.h>

namespace maniple
{
namespace
{

/// The most that one file may unpack to. A small archive can claim, or really hold, terabytes.
constexpr std::size_t LargestFile = std::size_t{512} << 20;

bool IsHidden(std::string_view path)
{
	return path.starts_with('.') || path.starts_with('/') || path.find("/.") != std::string_view::npos;
}

class ZipSource : public FileSource
{
public:
	explicit ZipSource(const std::filesystem::path& path) : name(path.string())
	{
		int code = 0;
		archive.reset(zip_open(name.c_str(), ZIP_RDONLY, &code));
		if (!archive)
		{
			zip_error_t failure;
			zip_error_init_with_code(&failure, code);
			const std::string cause = zip_error_strerror(&failure);
			zip_error_fini(&failure);
			throw Error({name}, "cannot open this as a zip archive: {}", cause);
		}
		const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
		entries.reserve(count);
		for (zip_uint64_t index = 0; index < count; ++index)
		{
			const char* stored = zip_get_name(archive.get(), index, ZIP_FL_ENC_GUESS);
			std::string entry = stored ? stored : "/";
			std::replace(entry.begin(), entry.end(), '\\', '/');
			if (entry.starts_with("./"))
				entry.erase(0, 2);
			if (!entry.empty() && !entry.ends_with('/') && !IsHidden(entry))
				entries.emplace(std::move(entry), index);
		}
		FindWrapper();
	}

	std::vector<std::string> List() const override
	{
		std::vector<std::string> paths;
		paths.reserve(entries.size());
		for (const auto& entry : entries)
			paths.push_back(entry.first.substr(wrapper.size()));
		return paths;
	}

	std::string Read(const std::string& path) const override
	{
		const SourcePosition where{name + "/" + path};
		const auto entry = entries.find(wrapper + path);
		if (entry == entries.end())
			throw Error(where, "the archive holds no such file");
		const std::scoped_lock lock(reading);
		const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
			zip_fopen_index(archive.get(), entry->second, 0), &zip_fclose);
		if (!file)
			throw Error(where, "cannot unpack this file: {}", zip_strerror(archive.get()));
		std::string bytes;
		std::array<char, 16384> buffer;
		while (const zip_int64_t size = zip_fread(file.get(), buffer.data(), buffer.size()))
		{
			if (size < 0)
				throw Error(where, "cannot unpack this file: {}", zip_file_strerror(file.get()));
			if (bytes.size() >= LargestFile)
				throw Error(where, "this file unpacks to more than {} MiB", LargestFile >> 20);
			bytes.append(buffer.data(), static_cast<std::size_t>(size));
		}
		return bytes;
	}

private:
	void FindWrapper()
	{
		if (entries.empty())
			return;
		const std::string& any = entries.begin()->first;
		const std::string folder = any.substr(0, any.find('/') + 1);
		const auto inside = [&](const auto& entry) { return entry.first.starts_with(folder); };
		if (entries.contains(folder + "mod.json") && std::all_of(entries.begin(), entries.end(), inside))
			wrapper = folder;
	}

	std::string name;
	std::string wrapper;
	std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, &zip_discard};
	std::unordered_map<std::string, zip_uint64_t> entries;
	mutable std::mutex reading;
};

} // namespace

std::shared_ptr<const FileSource> OpenZip(const std::filesystem::path& archive)
{
	return std::make_shared<ZipSource>(archive);
}

} // namespace maniple
