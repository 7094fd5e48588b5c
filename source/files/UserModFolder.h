#pragma once

#include "core/Sandbox.h"
#include "files/ModPlaces.h"

namespace maniple
{

/// Throws unless a mod's name can be the name of a file directly in a folder, which the engine does not ignore. The
/// error names `manifest`.
void RequireInstallableName(const std::string& name, const std::filesystem::path& manifest);

/// The user's own `mods` folder, and the only code that changes it. The sandbox cannot write there, so in the sandbox
/// each change is a request to the broker, which runs `Serve`.
class UserModFolder
{
public:
	/// What becomes of a mod that is removed or replaced.
	enum class Disposal
	{
		Delete,
		SetAside ///< It is moved into `removed-mods`, beside the folder.
	};

	/// In the sandbox, the disposal that counts is that of the object whose `Serve` is in the policy.
	explicit UserModFolder(Disposal chosen, std::filesystem::path path = FindUserModFolder());

	/// Empty if there is no home folder.
	const std::filesystem::path& GetPath() const { return folder; }

	/// Where `Add` puts a mod: the folder `NAME`, or `NAME.zip` for an archive, which is never unpacked.
	std::filesystem::path PlaceOf(const std::filesystem::path& source, const std::string& name) const;

	/// Copies a mod's folder or archive in, in place of the entries with the file names `replaced`. A failure leaves
	/// all as it was.
	void Add(
		const std::filesystem::path& source, const std::string& name, const std::vector<std::string>& replaced) const;

	/// Removes the entry with that file name. Of a link, only the link is removed.
	void Remove(const std::string& entry) const;

	/// Throws the cause if a file is no zip with a mod.json. The sandbox cannot read such a file to find the cause.
	void RequireModArchive(const std::filesystem::path& archive) const;

	/// For `SandboxPolicy::service`. It trusts nothing in the request, and copies only files that the sandbox can read
	/// and cannot have written.
	std::string Serve(std::string_view request, const platform::PathTest& isReadOnly) const;

private:
	void Request(const std::vector<std::string>& words) const;
	void Perform(const std::vector<std::string>& words, const platform::PathTest& isReadOnly) const;
	void CopyIn(const std::filesystem::path& source, const std::string& name, const std::vector<std::string>& replaced,
		const platform::PathTest& isReadOnly) const;

	/// Takes `retired` out of the folder and, unless `staged` is empty, renames that to `target`. It does all or none.
	void Exchange(const std::vector<std::string>& retired, const std::filesystem::path& staged,
		const std::filesystem::path& target) const;
	std::filesystem::path ChooseRetiredPath(const std::string& entry) const;

	std::filesystem::path folder;
	Disposal disposal;
};

} // namespace maniple
