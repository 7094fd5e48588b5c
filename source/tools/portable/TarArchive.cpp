#include "tools/portable/TarArchive.h"

#include "core/Error.h"
#include "core/Text.h"
#include "files/Disk.h"

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <array>
#include <memory>
#include <set>
#include <utility>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Files of editors and tools, which `cmake --install` leaves out too.
bool IsToolFile(const std::string& name)
{
	constexpr std::array Patterns{".git", "node_modules", "*~", ".*.sw?"};
	return std::ranges::any_of(Patterns, [&](const char* pattern) { return MatchesWildcard(name, pattern); });
}

class TarWriter
{
public:
	TarWriter()
	{
		if (!writer)
			throw std::bad_alloc();
		// GNU's format holds long names as they are, whatever the locale.
		Check(archive_write_set_format_gnutar(writer.get()));
		Check(archive_write_add_filter_gzip(writer.get()));
		Check(archive_write_set_options(writer.get(), "gzip:!timestamp"));
		Check(archive_write_set_bytes_in_last_block(writer.get(), 1));
		Check(archive_write_open(writer.get(), &output, nullptr, &Append, nullptr));
	}

	/// Folders come first, so that their modes do not depend on who unpacks them.
	void Add(const std::string& path, std::string_view bytes, bool isProgram)
	{
		for (std::size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1))
			if (const auto [folder, isNew] = folders.insert(path.substr(0, end)); isNew)
				WriteHeader(*folder, AE_IFDIR | 0755, 0);
		WriteHeader(path, AE_IFREG | (isProgram ? 0755 : 0644), bytes.size());
		if (std::cmp_not_equal(archive_write_data(writer.get(), bytes.data(), bytes.size()), bytes.size()))
			Check(ARCHIVE_FATAL);
	}

	std::string Finish()
	{
		Check(archive_write_close(writer.get()));
		return std::move(output);
	}

private:
	static la_ssize_t Append(archive* from, void* text, const void* bytes, std::size_t size)
	{
		try
		{
			static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
			return static_cast<la_ssize_t>(size);
		}
		catch (const std::bad_alloc&)
		{
			archive_set_error(from, ENOMEM, "out of memory");
			return -1;
		}
	}

	void WriteHeader(const std::string& path, unsigned mode, std::size_t size)
	{
		// A fixed time keeps the archive reproducible. It is not 0, of which GNU tar warns.
		constexpr std::time_t StartOf1980 = 315'532'800;
		const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), &archive_entry_free);
		if (!entry)
			throw std::bad_alloc();
		archive_entry_copy_pathname(entry.get(), path.c_str());
		archive_entry_set_mode(entry.get(), mode);
		archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size));
		archive_entry_set_mtime(entry.get(), StartOf1980, 0);
		Check(archive_write_header(writer.get(), entry.get()));
	}

	void Check(int status) const
	{
		if (status == ARCHIVE_OK)
			return;
		const char* cause = archive_error_string(writer.get());
		throw Error("cannot make the archive: {}", cause ? cause : "libarchive gives no cause");
	}

	std::string output; ///< Declared before the writer, which flushes into it when it is freed.
	std::set<std::string> folders;
	std::unique_ptr<archive, int (*)(archive*)> writer{archive_write_new(), &archive_write_free};
};

} // namespace

void TarArchive::Add(const std::string& path, Entry entry)
{
	if (Has(path))
		throw Error("two things would be named {} in the archive; rename one", Quote(path));
	entries.emplace(path, std::move(entry));
}

void TarArchive::AddBytes(const std::string& path, std::string bytes, bool isProgram)
{
	Add(path, {std::move(bytes), isProgram});
}

void TarArchive::AddFile(const std::string& path, const fs::path& file, bool isProgram)
{
	Add(path, {file, isProgram});
}

void TarArchive::AddTree(const std::string& path, const fs::path& tree)
{
	std::error_code failure;
	if (fs::is_regular_file(tree, failure))
		return AddFile(path, tree);
	const fs::directory_iterator children(tree, failure);
	if (failure)
		throw Error({tree.string()}, "cannot pack this: {}", failure.message());
	for (const fs::directory_entry& child : children)
		if (const std::string name = child.path().filename().string(); !IsToolFile(name))
			AddTree(fmt::format("{}/{}", path, name), child.path());
}

bool TarArchive::Has(const std::string& path) const
{
	const auto inside = entries.lower_bound(path + "/");
	return entries.contains(path) || (inside != entries.end() && inside->first.starts_with(path + "/"));
}

std::string TarArchive::Compress(const std::string& folder) const
{
	TarWriter writer;
	for (const auto& [path, entry] : entries)
	{
		const std::string name = fmt::format("{}/{}", folder, path);
		if (const fs::path* file = std::get_if<fs::path>(&entry.content))
			writer.Add(name, ReadFile(*file), entry.isProgram);
		else
			writer.Add(name, std::get<std::string>(entry.content), entry.isProgram);
	}
	return writer.Finish();
}

} // namespace maniple
