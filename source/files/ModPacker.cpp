#include "files/ModPacker.h"

#include "core/Error.h"
#include "files/FileNames.h"

#include <deque>
#include <map>
#include <utility>
#include <zip.h>

namespace maniple
{
namespace
{

using SourcesByPath = std::map<std::string, std::shared_ptr<const FileSource>>;

bool BelongsInArchive(const FileSource& source, const std::string& path)
{
	// The files of an archive at the top of the folder are packed in its place.
	const bool isLayer =
		!source.GetFolder().empty() && path.find('/') == std::string::npos && IsModArchive(source.GetFolder() / path);
	return !isLayer && !path.starts_with("node_modules/");
}

/// Merges the mod's archives and loose files. The `.DELETED` files stay, because they also hide the files of other
/// mods.
SourcesByPath FlattenLayers(const Mod& mod)
{
	SourcesByPath files;
	for (const std::shared_ptr<const FileSource>& source : OpenSources(mod.path))
	{
		const std::vector<std::string> paths = source->List();
		for (const std::string& path : paths)
			if (path.ends_with(DeletedSuffix))
			{
				const std::string hidden = path.substr(0, path.size() - DeletedSuffix.size());
				files.erase(hidden);
				// '0' follows '/', so this is all that lies in the folder.
				files.erase(files.lower_bound(hidden + "/"), files.lower_bound(hidden + "0"));
			}
		for (const std::string& path : paths)
			if (BelongsInArchive(*source, path))
				files[path] = source;
	}
	return files;
}

/// An archive in memory.
class ZipWriter
{
public:
	ZipWriter() : memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free)
	{
		archive.reset(memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr);
		if (!archive)
			throw std::bad_alloc();
		zip_source_keep(memory.get());
	}

	void Add(const std::string& path, std::string bytes, const SourcePosition& where)
	{
		constexpr zip_uint16_t FirstDayOf1980 = 1 << 5 | 1;
		constexpr zip_uint32_t Mode = 0100644; // The zip format's code for a plain file, and `rw-r--r--`.
		constexpr zip_uint32_t Level = 9;
		if (path.find('\\') != std::string::npos)
			throw Error(where, "in a zip, a backslash parts folders; rename this file");
		const std::string& kept = contents.emplace_back(std::move(bytes));
		zip_source_t* source = zip_source_buffer(archive.get(), kept.data(), kept.size(), 0);
		if (!source)
			throw std::bad_alloc();
		const zip_int64_t added = zip_file_add(archive.get(), path.c_str(), source, ZIP_FL_ENC_GUESS);
		if (added < 0)
			zip_source_free(source);
		const auto index = static_cast<zip_uint64_t>(added);
		if (added < 0 || zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, Level) != 0 ||
			zip_file_set_dostime(archive.get(), index, 0, FirstDayOf1980, 0) != 0 ||
			zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, Mode << 16) != 0)
			throw Error(where, "cannot pack this file: {}", zip_strerror(archive.get()));
		// A name that is not UTF-8 would be read back in another encoding.
		if (const char* stored = zip_get_name(archive.get(), index, ZIP_FL_ENC_GUESS); !stored || path != stored)
			throw Error(where, "this file's name is not plain UTF-8; rename it");
	}

	std::string Finish()
	{
		zip_t* const open = archive.release();
		if (zip_close(open) != 0)
		{
			archive.reset(open);
			throw Error("cannot make the zip: {}", zip_strerror(open));
		}
		zip_stat_t status;
		if (zip_source_stat(memory.get(), &status) != 0 || zip_source_open(memory.get()) != 0)
			throw std::bad_alloc();
		std::string bytes(static_cast<std::size_t>(status.size), '\0');
		const zip_int64_t size = zip_source_read(memory.get(), bytes.data(), bytes.size());
		zip_source_close(memory.get());
		if (std::cmp_not_equal(size, bytes.size()))
			throw Error("cannot make the zip: {}", zip_error_strerror(zip_source_error(memory.get())));
		return bytes;
	}

private:
	std::deque<std::string> contents; ///< libzip reads them only when the archive is closed.
	std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory;
	std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, &zip_discard};
};

} // namespace

PackedMod PackMod(const Mod& mod)
{
	PackedMod packed;
	ZipWriter writer;
	for (const auto& [path, source] : FlattenLayers(mod))
	{
		writer.Add(path, source->Read(path), {(mod.path / path).string()});
		packed.paths.push_back(path);
	}
	packed.zip = writer.Finish();
	return packed;
}

} // namespace maniple
